import type { Player } from '@gridgames/core';
import type { TicTacToe } from '../tictactoe';

export type Rules = TicTacToe['options'];

export const EMPTY = 0;
export const OWN = 1;
export const OTHER = 2;

/** A position as plain data, which can be sent to the worker. */
export interface EncodedPosition {
  readonly rules: Rules;
  /** By move: `EMPTY`, `OWN` for the side to move, or `OTHER`. */
  readonly stones: Uint8Array;
  readonly turn: Player;
  /** The network's, where it applies. */
  readonly weights?: Uint8Array;
}

export function encode({ grid, turn, options }: TicTacToe): EncodedPosition {
  const stones = Uint8Array.from(grid.toRows().flat(), (cell) =>
    cell ? (cell === turn ? OWN : OTHER) : EMPTY,
  );
  return { rules: { ...options }, stones, turn };
}
