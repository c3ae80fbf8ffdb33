import type { Task } from '@gridgames/engine-kit/worker';
import type { EncodedPosition } from './encoding';
import type { Kernel } from './kernel';
import { expectedLine } from './pv';
import { compareMoves, type RootMove } from './root-move';
import { DECIDED, isDecided, pliesOf, WIN } from './values';

/** What a first move gives up for each cell that it lies from the middle. */
const OFF_CENTRE = 25;
/** A move that has been best is tried again as if it were no less likely than this, in bits. */
const MAX_SURPRISE_ONCE_BEST = 2;

function shift(value: number, by: number): number {
  return by === 0 || isDecided(value) ? value : Math.max(-DECIDED, Math.min(value + by, DECIDED));
}

function take(move: RootMove, value: number, line: readonly number[], depth: number): void {
  move.record(value, -WIN, depth);
  move.line = line;
}

/** Drives the selective search from the root, one ply deeper at a time. */
export class Estimates {
  /** The deepest search that was finished. */
  depth = 0;
  private readonly order: RootMove[];

  constructor(
    private readonly kernel: Kernel,
    moves: readonly RootMove[],
    private readonly task: Task<EncodedPosition>,
  ) {
    this.order = moves.slice();
    if (!this.isFirstMove) return;
    this.order.sort((a, b) => this.handicap(a.move) - this.handicap(b.move));
    for (const [index, move] of this.order.entries()) move.surprise = Math.log2(index + 1);
  }

  /** Whether a deeper search could still change the answer. */
  get isOpen(): boolean {
    const open = this.order.filter((move) => !move.isDecided && !move.isExact);
    if (this.task.wanted === 'all') return open.length > 0 && this.provenWins() < this.task.top;
    const won = Math.max(...this.order.map(({ lower }) => lower));
    return won > 0 ? this.depth < pliesOf(won) : open.length > 0;
  }

  /** Values every move without looking ahead, but for forced blocks. */
  glance(): void {
    for (const move of this.order) move.record(this.valueOf(move, 0, -WIN, WIN), -WIN, 1);
  }

  deepen(): void {
    const depth = this.depth + 1;
    if (this.task.wanted === 'all') this.scoreAll(depth);
    else this.findBest(depth);
    this.depth = depth;
  }

  /** Proofs count at once, but estimates only when the pass is whole, since those of two depths cannot be ranked together. */
  private scoreAll(depth: number): void {
    const estimates: [move: RootMove, value: number, line: readonly number[]][] = [];
    const leftOut: RootMove[] = [];
    const open = this.order.filter((move) => !move.isDecided && !move.isExact);
    const { top } = this.task;
    if (top < open.length) open.sort(compareMoves);
    const best: number[] = [];
    for (const move of open) {
      const alpha = best[top - 1] ?? -WIN;
      if (alpha > -DECIDED && !this.mayBeat(move, depth, alpha)) {
        leftOut.push(move);
        continue;
      }
      const value = this.valueOf(move, depth, -WIN, WIN);
      const line = expectedLine(this.kernel, move.move);
      estimates.push([move, value, line]);
      best.push(value);
      best.sort((a, b) => b - a);
      if (isDecided(value)) take(move, value, line, depth);
    }
    for (const estimate of estimates) take(...estimate, depth);
    for (const move of leftOut) move.estimate = Math.min(move.estimate, best[top - 1]! - 1, DECIDED);
  }

  private provenWins(): number {
    return this.order.filter(({ lower }) => lower > 0).length;
  }

  private findBest(depth: number): void {
    let best = -DECIDED;
    const hopeful = this.order.filter(({ upper }) => upper >= 0);
    for (const move of hopeful) {
      const alpha = this.task.wanted === 'ties' ? best - 1 : best;
      if (!move.isExact && (best === -DECIDED || this.mayBeat(move, depth, alpha)))
        this.search(move, depth, alpha);
      if (move.value <= best) continue;
      // What shallower searches thought of the others no longer counts against this one.
      best = move.value;
      move.surprise = Math.min(move.surprise, MAX_SURPRISE_ONCE_BEST);
      for (const other of hopeful) {
        if (other !== move) other.estimate = Math.min(other.estimate, best - 1);
      }
      this.order.unshift(...this.order.splice(this.order.indexOf(move), 1));
    }
  }

  private mayBeat(move: RootMove, depth: number, alpha: number): boolean {
    // The more moves are wanted, the less it takes to be among them.
    const surprise = move.surprise - (this.task.wanted === 'all' ? this.task.top - 1 : 0);
    const handicap = this.handicap(move.move);
    const value = shift(this.kernel.test(move.move, depth, surprise, shift(alpha, handicap)), -handicap);
    if (value <= alpha) move.record(value, alpha, depth);
    return value > alpha;
  }

  private search(move: RootMove, depth: number, alpha: number): void {
    const value = this.valueOf(move, depth, alpha, WIN);
    move.record(value, alpha, depth);
    if (value > alpha) move.line = expectedLine(this.kernel, move.move);
  }

  private valueOf({ move }: RootMove, plies: number, alpha: number, beta: number): number {
    const handicap = this.handicap(move);
    return shift(this.kernel.valueOf(move, plies, shift(alpha, handicap), shift(beta, handicap)), -handicap);
  }

  private get isFirstMove(): boolean {
    const { rows, cols, misere } = this.task.position.rules;
    return !misere && this.order.length === rows * cols;
  }

  /** No search sees as far as the edges of a large empty board, so it cannot tell that the middle is best. */
  private handicap(move: number): number {
    if (!this.isFirstMove) return 0;
    const { rows, cols } = this.task.position.rules;
    const distance = Math.hypot(Math.floor(move / cols) - (rows - 1) / 2, (move % cols) - (cols - 1) / 2);
    return Math.round(OFF_CENTRE * distance);
  }
}
