import type { Othello, OthelloMove } from '../othello';

/** Two sets of 16 rows, with one bit a column: the discs of the side to move, then the other side's. */
export type Board = Uint16Array;
/** row * 16 + column on every size of board, or PASS. */
export type Square = number;

export const PASS = -1;
export const ROW_SQUARES = 16;

/** A position as plain data, which can be sent to the worker. */
export interface EncodedPosition {
  readonly size: number;
  readonly board: Board;
  readonly empties: number;
}

export function encodePosition({ grid, turn }: Othello): EncodedPosition {
  const board = new Uint16Array(2 * ROW_SQUARES);
  for (let row = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++) {
      const disc = grid.at(row, col);
      if (disc) board[disc === turn ? row : ROW_SQUARES + row]! |= 1 << col;
    }
  }
  return { size: grid.rows, board, empties: grid.count(null) };
}

export function toMove(square: Square, size: number): OthelloMove {
  return square === PASS ? 'pass' : Math.floor(square / ROW_SQUARES) * size + (square % ROW_SQUARES);
}
