import type { Task } from '@gridgames/engine-kit/worker';
import type { EncodedPosition } from '../encoding';
import { type Bounds, isExact, type RootMove, select } from '../ranking';
import { lossScore, pliesToEnd, winScore } from '../scores';
import { AlphaBeta, PROVEN, STOP, UNBOUNDED } from './alpha-beta';
import { LineBoard } from './line-board';
import { LineTable } from './line-table';

/** The value that is shown as a score of one half. */
const HALF_SURE = 100;

interface SearchedMove extends Bounds {
  readonly cell: number;
  /** From the last search. For a move that was not wanted, only a ceiling on that. */
  readonly value: number;
  readonly depth: number;
}

/**
 * Searches a board of any size one ply deeper at a time. It starts from an empty table,
 * so the same position and depth always give the same answer.
 */
export class LineSearch {
  /** The deepest search that was finished. */
  depth = 0;
  /** Every move, as that search left it. */
  known: readonly RootMove[] = [];
  private moves: SearchedMove[];
  private readonly board: LineBoard;
  private readonly alphaBeta: AlphaBeta;

  /** The table has 2 ** `tableLog2` entries of 16 bytes. */
  constructor(
    private readonly task: Pick<Task<EncodedPosition>, 'position' | 'wanted' | 'top'>,
    tableLog2: number,
  ) {
    const { empties } = task.position;
    this.board = new LineBoard(task.position);
    this.alphaBeta = new AlphaBeta(this.board, new LineTable(this.board, tableLog2));
    const cells = new Int32Array(this.board.cols);
    this.moves = Array.from(cells.subarray(0, this.board.listMoves(cells, 0)), (cell) => ({
      cell,
      value: 0,
      depth: 0,
      lower: lossScore(empties),
      upper: winScore(empties),
    }));
  }

  get nodes(): number {
    return this.alphaBeta.nodes;
  }

  /** Whether a deeper search would change nothing. */
  get isFinished(): boolean {
    return this.depth > 0 && select(this.task, this.known).isSettled;
  }

  /** Searches one ply deeper. Returns false, and keeps what it had, if `shouldStop` cuts that short. */
  deepen(shouldStop: () => boolean): boolean {
    this.alphaBeta.shouldStop = shouldStop;
    const wantedCount = this.task.wanted === 'all' ? this.task.top : 1;
    const deeper: SearchedMove[] = [];
    try {
      for (const move of this.moves) {
        const toMatch = deeper[wantedCount - 1]?.value;
        const floor = toMatch === undefined ? -UNBOUNDED : toMatch - 1;
        deeper.push(this.depth > 0 && isExact(move) ? move : this.searchMove(move, floor));
        deeper.sort((a, b) => b.value - a.value);
      }
    } catch (error) {
      if (error !== STOP) throw error;
      this.alphaBeta.unwind();
      return false;
    }
    this.moves = deeper;
    this.known = deeper.map((move) => this.toRootMove(move));
    this.depth++;
    return true;
  }

  private searchMove(move: SearchedMove, floor: number): SearchedMove {
    const { alphaBeta } = this;
    const guessesBefore = alphaBeta.guesses;
    const value = alphaBeta.valueOfMove(move.cell, 0, this.depth, floor, UNBOUNDED);
    const depth = this.depth + 1;
    const { lower, upper } = this.boundsFrom(
      value,
      alphaBeta.guesses === guessesBefore ? Infinity : depth + 1,
    );
    return {
      cell: move.cell,
      value,
      depth,
      lower: value > floor ? Math.max(move.lower, lower) : move.lower,
      upper: Math.min(move.upper, upper),
    };
  }

  /**
   * What a value proves, from a search that saw every win within `seenPlies`. It also follows forced moves further,
   * and a win found there is real; but a faster one, by way of a quiet move, may have lain out of sight.
   */
  private boundsFrom(value: number, seenPlies: number): Bounds {
    const { empties } = this.task.position;
    const fastestUnseenWin = Math.max(0, winScore(empties) - Math.ceil(seenPlies / 2));
    const fastestUnseenLoss = Math.min(0, lossScore(empties) + Math.floor(seenPlies / 2));
    if (value > PROVEN) return { lower: value - PROVEN, upper: Math.max(value - PROVEN, fastestUnseenWin) };
    if (value < -PROVEN) return { lower: Math.min(value + PROVEN, fastestUnseenLoss), upper: value + PROVEN };
    return { lower: fastestUnseenLoss, upper: fastestUnseenWin };
  }

  private toRootMove({ cell, value, depth, lower, upper }: SearchedMove): RootMove {
    const plies = lower === upper ? pliesToEnd(lower, this.task.position.empties) : depth;
    const line = this.alphaBeta.expectedLine(cell, plies).map((step) => this.board.columnOf(step));
    const estimate = Math.abs(value) > PROVEN ? 0 : value / (Math.abs(value) + HALF_SURE);
    return { lower, upper, estimate, depth, line };
  }
}
