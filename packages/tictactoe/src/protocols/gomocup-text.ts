// The numbers and points of the Piskvork protocol, for both its ends.
import { describeValue, GameError } from '@gridgames/core';
import type { TicTacToe, TicTacToeOptions } from '../tictactoe';

/** Whose a stone is, in a BOARD command. */
export const OWN = 1;
export const OPPONENT = 2;
/** The `time_left` of a game with no clock. */
export const NO_MATCH_LIMIT = 2 ** 31 - 1;

const EXACTLY_FIVE = 1;
const RENJU = 4;

/** The options for each value of `INFO rule`. */
export function optionsOf(rule: number): TicTacToeOptions {
  if (rule === 0 || rule === EXACTLY_FIVE || rule === RENJU) {
    return { connect: 5, exact: rule === EXACTLY_FIVE, renju: rule === RENJU };
  }
  const message = `Rule ${rule} is not supported; choose 0 (five or more), 1 (exactly five) or 4 (renju).`;
  throw new GameError('invalid-options', message);
}

/** The value of `INFO rule` for these options. */
export function ruleOf({ connect, exact, misere, renju }: TicTacToeOptions): number {
  if (connect !== 5 || misere) {
    throw new GameError('invalid-options', 'Gomocup programs only play to make five in a row.');
  }
  if (renju) return RENJU;
  return exact ? EXACTLY_FIVE : 0;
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
