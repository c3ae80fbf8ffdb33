import { checkChoice, Grid, linesThrough } from '@gridgames/core';
import { boxes } from './diagram';

/** What came of {@link Board.applyMove}. After 'invalid-position', 'occupied' and 'game-over', nothing has changed. */
export type MoveStatus = 'invalid-position' | 'occupied' | 'win' | 'draw' | 'ok' | 'game-over';

const SIZE = 3;

/**
 * A small mutable 3x3 board for callers who keep the turns themselves. A refused move changes nothing.
 *
 * @example
 * ```ts
 * import { Board } from '@gridgames/tictactoe';
 *
 * const board = new Board();
 * console.log(board.applyMove(1, 1, 'X')); // ok
 * console.log(board.applyMove(1, 1, 'O')); // occupied
 * ```
 */
export class Board {
  private grid = Grid.empty<'X' | 'O'>(SIZE, SIZE);
  private isOver = false;

  /**
   * Row and column from 0. A win on the last cell is 'win'.
   * @throws GameError 'malformed' for a token other than 'X' or 'O'.
   */
  applyMove(row: number, col: number, token: 'X' | 'O'): MoveStatus {
    checkChoice('The token', token, ['X', 'O'], 'malformed');
    if (this.isOver) return 'game-over';
    if (!this.grid.contains(row, col)) return 'invalid-position';
    if (this.grid.at(row, col)) return 'occupied';
    this.grid = this.grid.with(row, col, token);
    const isWin = linesThrough(this.grid, { row, col }, SIZE).length > 0;
    this.isOver = isWin || this.grid.isFull;
    return isWin ? 'win' : this.isOver ? 'draw' : 'ok';
  }

  /**
   * The token in a cell, or null.
   * @throws GameError 'off-board'
   */
  at(row: number, col: number): 'X' | 'O' | null {
    return this.grid.at(row, col);
  }

  /** The boxed diagram, with no line end after its last line; TicTacToe prints the same. */
  toString(): string {
    return boxes(this.grid.toRows().map((row) => row.map((token) => token ?? ' ')));
  }

  /** @internal */
  [/* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }
}
