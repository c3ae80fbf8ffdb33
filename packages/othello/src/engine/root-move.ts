import { type Board, type EncodedPosition, PASS, type Square } from './encoding';
import { FULL_WIDTH, type Kernel } from './kernel';
import { estimatedPv, perfectPv, rememberedPv } from './pv';

/** How far a score is expected to move from one depth to the next, in discs. */
const ASPIRATION = 1.5;
/** A floor below every score. */
export const ANY_SCORE = -300;

/** One legal move of the position in hand, what is known of it, and the searches that find out more. */
export class RootMove {
  readonly square: Square;
  /** Proven bounds on the final disc difference. */
  lower: number;
  upper: number;
  depth = 0;
  /** The play expected after this move. */
  line: readonly Square[] = [];
  /** Whether the score is exact, and the line is perfect play to the end. */
  isSolved = false;
  private guess = 0;
  private readonly kernel: Kernel;
  private readonly board: Board;
  private readonly squareCount: number;
  private readonly empties: number;

  constructor(kernel: Kernel, { board, size, empties }: EncodedPosition, square: Square) {
    this.kernel = kernel;
    this.square = square;
    this.board = kernel.play(board, square);
    this.squareCount = size * size;
    this.empties = empties;
    this.lower = -this.squareCount;
    this.upper = this.squareCount;
  }

  get score(): number {
    return Math.max(this.lower, Math.min(this.upper, this.guess));
  }

  /** Searches `depth` plies. False, with nothing learned, if the move is then worth no more than `floor`. */
  estimate(depth: number, selectivity: number, floor: number): boolean {
    if (this.isSolved) return this.score > floor;
    const { kernel } = this;
    const unit = kernel.unitsPerDisc;
    const rest = this.square === PASS ? depth : depth - 1;
    const probe = (alpha: number, beta: number) =>
      -kernel.estimate(this.board, rest, -beta, -alpha, selectivity);
    const least = floor * unit;
    if (floor !== ANY_SCORE && probe(least, least + 1) <= least) return false;

    let margin = ASPIRATION * unit;
    let alpha = Math.max(least, this.guess * unit - margin);
    let beta = alpha + 2 * margin;
    let value = probe(alpha, beta);
    for (; value <= alpha || value >= beta; value = probe(alpha, beta)) {
      if (value <= least) return false;
      margin *= 2;
      if (value <= alpha) alpha = Math.max(least, value - margin);
      else beta = value + margin;
    }

    this.guess = value / unit;
    this.depth = depth;
    this.line = estimatedPv(kernel, this.board, rest);
    // The evaluation never gives the largest score, so only forced play to the end can.
    if (Math.abs(this.guess) === this.squareCount) {
      this.lower = this.upper = this.guess;
      this.isSolved = true;
    }
    return true;
  }

  /** Proves whether the move is worth more than `bound`. */
  isAbove(bound: number): boolean {
    if (this.lower <= bound && bound < this.upper) {
      const value = -this.kernel.bound(this.board, -bound - 1, FULL_WIDTH);
      if (value > bound) this.lower = value;
      else this.upper = value;
    }
    return this.lower > bound;
  }

  /** As `estimate`, but to the end of the game: null-window searches close in on the score from the last guess. */
  solve(selectivity: number, floor: number): boolean {
    if (this.isSolved) return this.score > floor;
    let { lower, upper } = this;
    let value = floor === ANY_SCORE ? 2 * Math.round(this.score / 2) : floor;
    while (lower < upper && upper > floor) {
      // Every final score is even.
      const goal = Math.min(upper, Math.max(value, lower + 2, floor + 2));
      if (selectivity === FULL_WIDTH) value = this.isAbove(goal - 1) ? this.lower : this.upper;
      else value = -this.kernel.bound(this.board, -goal, selectivity);
      if (value >= goal) lower = Math.min(value, upper);
      else upper = Math.max(value, lower);
    }
    if (upper <= floor) return false;
    this.guess = upper;
    this.depth = this.empties;
    this.line =
      selectivity === FULL_WIDTH
        ? perfectPv(this.kernel, this.board, -upper)
        : rememberedPv(this.kernel, this.board);
    this.isSolved = selectivity === FULL_WIDTH;
    return true;
  }
}
