import { lossScore, winScore } from '../scores';
import type { LineBoard, Side } from './line-board';
import { AT_LEAST, AT_MOST, type LineTable, TO_THE_END } from './line-table';

/** A proven win is worth this plus its score. Every estimate is far below it. */
export const PROVEN = 1 << 24;
export const UNBOUNDED = 2 * PROVEN;

/** Thrown through the search to stop it, which leaves the board in the middle of a line of play. */
export const STOP = 'stop';

const NODES_BETWEEN_POLLS = 128;
const CELL_BITS = 10;
const TABLE_MOVE = 1 << 20;

/**
 * Principal variation search. A forced block costs no depth, so chains of threats are
 * followed to their end.
 */
export class AlphaBeta {
  nodes = 0;
  /** Grows whenever a value rests on an estimate. A search that leaves it alone is exact. */
  guesses = 0;
  shouldStop = () => false;
  /** The move lists of all plies, one after another. */
  private readonly moves: Int32Array;
  private readonly played: number[] = [];

  constructor(
    private readonly board: LineBoard,
    private readonly table: LineTable,
  ) {
    this.moves = new Int32Array((board.empties + 1) * board.cols);
  }

  /** The value of a move for `side`, looking `depth` plies further. */
  valueOfMove(cell: number, side: Side, depth: number, alpha: number, beta: number): number {
    if (this.board.wins(cell, side)) return PROVEN + winScore(this.board.empties);
    this.play(cell, side);
    const value = 0 - this.search((1 - side) as Side, depth, -beta, -alpha);
    this.takeBack();
    return value;
  }

  /** The play that the table expects after a move of side 0, that move included. */
  expectedLine(first: number, longest: number): number[] {
    const line = [first];
    for (let side: Side = 0; line.length < longest && !this.board.wins(line.at(-1)!, side); ) {
      this.play(line.at(-1)!, side);
      side = (1 - side) as Side;
      const legal = Array.from(this.moves.subarray(0, this.board.listMoves(this.moves, 0)));
      const entry = this.table.find();
      const next =
        legal.find((cell) => this.board.wins(cell, side)) ??
        legal.find((cell) => this.board.wins(cell, (1 - side) as Side)) ??
        legal.find((cell) => entry >= 0 && cell === this.table.cell(entry));
      if (next === undefined) break;
      line.push(next);
    }
    this.unwind();
    return line;
  }

  /** Returns the board to where the search began. */
  unwind(): void {
    while (this.played.length > 0) this.takeBack();
  }

  private search(side: Side, depth: number, alpha: number, beta: number): number {
    const { board, moves, table } = this;
    if (++this.nodes % NODES_BETWEEN_POLLS === 0 && this.shouldStop()) throw STOP;
    if (board.openLines === 0) return 0;

    const other = (1 - side) as Side;
    const start = this.played.length * board.cols;
    const hasThreats = board.threatCount[0]! + board.threatCount[1]! > 0;
    const end = depth > 0 || hasThreats ? board.listMoves(moves, start) : start;
    if (hasThreats) {
      let blocks = 0;
      let block = 0;
      for (let index = start; index < end; index++) {
        if (board.wins(moves[index]!, side)) return PROVEN + winScore(board.empties);
        if (board.wins(moves[index]!, other)) {
          blocks++;
          block = moves[index]!;
        }
      }
      if (blocks > 1) return lossScore(board.empties) - PROVEN;
      if (blocks === 1) return this.valueOfMove(block, side, depth, alpha, beta);
    }
    if (depth === 0) {
      this.guesses++;
      return board.estimate(side);
    }
    const fastestWin = PROVEN + winScore(board.empties - 2);
    if (fastestWin <= alpha) return fastestWin;

    const entry = table.find();
    if (entry >= 0 && table.depth(entry) >= depth) {
      const value = table.value(entry);
      const needed = (value < beta ? AT_MOST : 0) | (value > alpha ? AT_LEAST : 0);
      if ((table.bound(entry) & needed) === needed) {
        if (table.depth(entry) !== TO_THE_END) this.guesses++;
        return value;
      }
    }

    const tableCell = entry >= 0 ? table.cell(entry) : -1;
    for (let index = start; index < end; index++) {
      const cell = moves[index]!;
      moves[index] = ((cell === tableCell ? TABLE_MOVE : board.gain(cell, side)) << CELL_BITS) | cell;
    }

    const guessesBefore = this.guesses;
    let best = -UNBOUNDED;
    let bestCell = 0;
    for (let index = start; index < end && best < beta; index++) {
      const cell = this.takeMostPromising(index, end);
      const floor = Math.max(alpha, best);
      let value = this.valueOfMove(cell, side, depth - 1, floor, index === start ? beta : floor + 1);
      if (index > start && value > floor && value < beta)
        value = this.valueOfMove(cell, side, depth - 1, floor, beta);
      if (value > best) {
        best = value;
        bestCell = cell;
      }
    }
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    table.save(best, bestCell, this.guesses === guessesBefore ? TO_THE_END : depth, bound);
    return best;
  }

  private takeMostPromising(from: number, end: number): number {
    const { moves } = this;
    let top = from;
    for (let index = from + 1; index < end; index++) if (moves[index]! > moves[top]!) top = index;
    const cell = moves[top]! & ((1 << CELL_BITS) - 1);
    moves[top] = moves[from]!;
    return cell;
  }

  private play(cell: number, side: Side): void {
    this.board.place(cell, side);
    this.played.push(cell);
  }

  private takeBack(): void {
    const cell = this.played.pop()!;
    const side = (this.played.length & 1) as Side;
    this.board.remove(cell, side);
  }
}
