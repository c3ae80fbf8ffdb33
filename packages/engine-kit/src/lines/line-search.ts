import type { Evaluation } from '@gridgames/core/bots';
import type { Task } from '../searcher';
import { AlphaBeta, PROVEN, STOP, UNBOUNDED } from './alpha-beta';
import type { LineBoard } from './line-board';
import { LineTable } from './line-table';
import { pliesToEnd, rank } from './scores';

/** The estimate that is shown as a score of one half. */
const HALF_SURE = 100;

interface RootMove {
  readonly cell: number;
  value: number;
  depth: number;
  /** The move is no better than `value`, and was not searched further since another is better still. */
  isCapped: boolean;
  /** No estimate went into `value`. */
  isSure: boolean;
}

/**
 * Searches a board of any size one ply deeper at a time, for side 0. It starts from an empty table,
 * so the same position and depth always give the same answer.
 */
export class LineSearch {
  /** The deepest search that was finished. */
  depth = 0;
  private readonly moves: RootMove[];
  private readonly alphaBeta: AlphaBeta;
  private readonly empties: number;

  /** The table has 2 ** `tableLog2` entries of 16 bytes. */
  constructor(
    private readonly board: LineBoard,
    private readonly wanted: Task<unknown>['wanted'],
    tableLog2: number,
  ) {
    this.empties = board.empties;
    this.alphaBeta = new AlphaBeta(board, new LineTable(tableLog2));
    const cells = new Int32Array(board.mostMoves);
    this.moves = Array.from(cells.subarray(0, board.listMoves(cells, 0)), (cell) => ({
      cell,
      value: 0,
      depth: 0,
      isCapped: false,
      isSure: false,
    }));
  }

  get nodes(): number {
    return this.alphaBeta.nodes;
  }

  /** Whether the wanted moves are exact, so that a deeper search would change nothing. */
  get isFinished(): boolean {
    if (this.wanted === 'all') return this.moves.every((move) => this.isExact(move));
    const best = this.moves[0]!;
    // A rival's value may yet rise, but not as far as a win that its search was deep enough to see.
    const isWon = best.value > PROVEN;
    return (
      this.isExact(best) && (isWon || this.moves.every(({ value, isSure }) => isSure || value < -PROVEN))
    );
  }

  /** Searches one ply deeper. Returns false, and keeps what it had, if `shouldStop` cuts that short. */
  deepen(shouldStop: () => boolean): boolean {
    const { alphaBeta } = this;
    alphaBeta.shouldStop = shouldStop;
    const deeper: RootMove[] = [];
    let best = -UNBOUNDED;
    try {
      for (const move of this.moves) {
        const floor = this.wanted === 'all' ? -UNBOUNDED : best - 1;
        deeper.push(this.isExact(move) ? move : this.searchMove(move.cell, floor));
        best = Math.max(best, deeper.at(-1)!.value);
      }
    } catch (error) {
      if (error !== STOP) throw error;
      alphaBeta.unwind();
      return false;
    }
    this.moves.splice(0, Infinity, ...deeper.sort((a, b) => b.value - a.value));
    this.depth++;
    return true;
  }

  /** Every move, best first. Unless all were wanted, the scores of the worse ones may be too high. */
  evaluations(): Evaluation<number>[] {
    return rank(this.moves.map((move) => this.evaluate(move)));
  }

  private searchMove(cell: number, floor: number): RootMove {
    const { alphaBeta, depth } = this;
    const guessesBefore = alphaBeta.guesses;
    const value = alphaBeta.valueOfMove(cell, 0, depth, floor, UNBOUNDED);
    return {
      cell,
      value,
      depth: depth + 1,
      isCapped: value <= floor,
      isSure: alphaBeta.guesses === guessesBefore,
    };
  }

  /** A win or a loss found past the depth, by way of forced moves, may not be the fastest. */
  private isExact({ value, depth, isCapped, isSure }: RootMove): boolean {
    if (isCapped) return false;
    return isSure || (Math.abs(value) > PROVEN && pliesToEnd(scoreOf(value), this.empties) <= depth + 2);
  }

  private evaluate(move: RootMove): Evaluation<number> {
    const exact = this.isExact(move);
    // A cap on a move's value proves nothing in its favour.
    const score = move.isCapped && move.value > PROVEN ? 0 : scoreOf(move.value);
    const plies = exact ? pliesToEnd(score, this.empties) : null;
    const line = this.alphaBeta.expectedLine(move.cell, plies ?? move.depth);
    return {
      move: this.board.moveAt(move.cell),
      score,
      result: score >= 1 ? 'win' : score <= -1 ? 'loss' : exact ? 'draw' : null,
      exact,
      pliesToEnd: plies,
      depth: move.depth,
      nodes: this.nodes,
      line: line.map((cell) => this.board.moveAt(cell)),
    };
  }
}

function scoreOf(value: number): number {
  if (Math.abs(value) > PROVEN) return value - Math.sign(value) * PROVEN;
  return value / (Math.abs(value) + HALF_SURE);
}
