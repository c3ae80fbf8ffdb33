// The numbers and points of the Piskvork protocol, for both its ends.
import { describeValue, GameError } from '@gridgames/core';
import type { TicTacToe, TicTacToeOptions } from '../tictactoe';

/** Whose a stone is, in a BOARD command. */
export const OWN = 1;
export const OPPONENT = 2;
/** The `time_left` of a game with no clock. */
export const NO_MATCH_LIMIT = 2 ** 31 - 1;

/** The value of `INFO rule` for these options; null if the protocol has none. */
export function ruleOf({ connect, exact, misere, renju }: TicTacToeOptions): number | null {
  if (connect !== 5 || misere) return null;
  if (renju) return 4;
  return exact ? 1 : 0;
}

/** `form` names the numbers, as in "X,Y". */
export function parseNumbers(text: string, form: string): number[] {
  const fields = text.split(/\s*,\s*|\s+/);
  if (fields.length === form.split(',').length && fields.every((field) => /^-?\d+$/.test(field)))
    return fields.map(Number);
  throw new GameError('malformed', `Expected ${form}, not ${describeValue(text)}.`);
}

export function formatPoint({ grid }: TicTacToe, cell: number): string {
  return `${cell % grid.cols},${Math.floor(cell / grid.cols)}`;
}

export function parsePoint(position: TicTacToe, text: string): number {
  const [x, y] = parseNumbers(text, 'X,Y');
  const cell = position.moveAt(y!, x!);
  if (cell !== null) return cell;
  const { rows, cols } = position.grid;
  throw new GameError('off-board', `${x},${y} is off the board; choose 0,0 to ${cols - 1},${rows - 1}.`);
}
