import type { Task } from '@gridgames/engine-kit/worker';
import type { Kernel } from './kernel';
import { compareMoves, type RootMove } from './root-move';
import { pliesOf, WIN } from './values';

/** Short wins are cheap to find and to rule out, so the horizon grows slowly at first. */
const LAST_SHORT_HORIZON = 12;

/** Narrows the bounds of the root's moves by asking the prover, about ever longer games. It can be stopped and resumed. */
export class Proofs {
  /** Wins and losses within this many plies are being looked for. */
  private horizon = 2;

  constructor(
    private readonly kernel: Kernel,
    private readonly moves: readonly RootMove[],
    private readonly task: Pick<Task<unknown>, 'wanted' | 'top'>,
  ) {}

  /** Whether the wanted moves are exact. */
  get isFinished(): boolean {
    const needed = this.leastThatMatters((value) => value);
    return this.moves.every((move) => move.isExact || move.upper < needed);
  }

  /** Goes on until it is finished, or has settled all that ends within `plies`. */
  advance(plies: number): void {
    while (!this.isFinished) {
      this.settleWithin(Math.min(this.horizon, plies));
      if (this.horizon >= plies) return;
      this.horizon += this.horizon < LAST_SHORT_HORIZON ? 2 : this.horizon;
    }
  }

  /** The value that a move must reach to be wanted, going by the lower bounds as `seen` shows them. */
  private leastThatMatters(seen: (value: number) => number): number {
    const { wanted, top } = this.task;
    const count = wanted === 'all' ? top : 1;
    if (wanted === 'all' && count >= this.moves.length) return -WIN;
    const lowers = this.moves.map(({ lower }) => seen(lower));
    const toMatch = count === 1 ? Math.max(...lowers) : lowers.sort((a, b) => b - a)[count - 1]!;
    return wanted === 'ties' ? toMatch : toMatch + 1;
  }

  private settleWithin(horizon: number): void {
    // Whatever lasts longer counts as a draw for now.
    const seen = (value: number) => (pliesOf(value) > horizon ? 0 : value);
    let needed = this.leastThatMatters(seen);
    for (const move of this.moves.toSorted(compareMoves)) {
      for (;;) {
        const lower = seen(move.lower);
        const upper = seen(move.upper);
        if (lower === upper || upper < needed) break;
        const slowest = WIN - horizon;
        const step = lower > 0 ? lower + 1 : upper > 0 ? slowest : upper === 0 ? 1 - slowest : upper;
        const value = needed === 0 ? step : Math.max(step, needed);
        if (this.kernel.reaches(move.move, value)) move.proveAtLeast(value);
        else move.proveAtMost(value - 1);
        if (seen(move.lower) > lower) needed = this.leastThatMatters(seen);
      }
    }
  }
}
