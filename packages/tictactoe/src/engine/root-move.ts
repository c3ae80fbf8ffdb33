import type { Evaluation } from '@gridgames/core/bots';
import { DECIDED, isDecided, type Outcomes, pliesOf, WIN } from './values';

/** What is known of one move: proven bounds on its value, and an estimate. */
export class RootMove {
  lower: number;
  upper: number;
  estimate = 0;
  depth = 0;
  line: readonly number[];

  constructor(
    readonly move: number,
    /** How unlikely it is to be best, in bits. */
    public surprise: number,
    private readonly outcomes: Outcomes,
  ) {
    this.lower = outcomes.atLeast(-WIN);
    this.upper = outcomes.atMost(WIN - 1);
    this.line = [move];
  }

  get isExact(): boolean {
    return this.lower === this.upper;
  }

  get isDecided(): boolean {
    return this.lower > 0 || this.upper < 0;
  }

  /** What it is ranked by. A win counts as the slowest that it may be, and so does a loss. */
  get value(): number {
    if (this.upper < 0) return this.upper;
    return Math.max(this.lower, Math.min(this.estimate, this.upper));
  }

  proveAtLeast(value: number): void {
    this.lower = Math.max(this.lower, this.outcomes.atLeast(value));
  }

  proveAtMost(value: number): void {
    this.upper = Math.min(this.upper, this.outcomes.atMost(value));
  }

  /** Takes in the result of a search that had no upper limit. */
  record(value: number, alpha: number, depth: number): void {
    this.depth = Math.max(this.depth, depth);
    if (value < -DECIDED) this.proveAtMost(value);
    else if (value <= alpha) this.estimate = Math.min(this.estimate, alpha);
    else if (value > DECIDED) this.proveAtLeast(value);
    else this.estimate = value;
  }

  /** `ceiling` is the most that the answer's subject may be worth: this move, or the whole position. */
  evaluation(ceiling: number, exact: boolean, nodes: number): Evaluation<number> {
    const { value } = this;
    const plies = isDecided(value) ? pliesOf(value) : this.outcomes.empties;
    return {
      move: this.move,
      score: this.outcomes.score(value),
      result: this.lower > 0 ? 'win' : ceiling < 0 ? 'loss' : this.lower === ceiling ? 'draw' : null,
      exact,
      pliesToEnd: exact ? plies : null,
      depth: exact ? Math.max(this.depth, plies) : this.depth,
      nodes,
      line: this.line,
    };
  }
}

/** Best first, and of two equals the one that cannot lose. */
export function compareMoves(a: RootMove, b: RootMove): number {
  return (
    b.value - a.value || Number(b.isExact) - Number(a.isExact) || Number(b.lower >= 0) - Number(a.lower >= 0)
  );
}
