import { isIntegerIn } from './checks';
import { describeValue, GameError } from './errors';

const MAX_TEXT_LENGTH = 100_000;

/** Typed or pasted text, trimmed and in lower case, with full-width letters and digits made plain. */
export function cleanText(text: unknown, name = 'Moves'): string {
  if (typeof text !== 'string')
    throw new GameError('malformed', `${name} must be text, not ${describeValue(text)}.`);
  if (text.length > MAX_TEXT_LENGTH)
    throw new GameError('too-large', `The text has over ${MAX_TEXT_LENGTH} characters.`);
  return text.normalize('NFKC').trim().toLowerCase();
}

/** The size of a board whose squares are named from "a1" at the top left. */
export interface BoardSize {
  readonly rows: number;
  readonly cols: number;
}

const LETTER_A = 97;

/** Returns a square's number, row * cols + col, and refuses anything else as 'off-board'. */
export function checkSquare(square: unknown, { rows, cols }: BoardSize): number {
  if (isIntegerIn(square, 0, rows * cols - 1)) return square;
  throw new GameError(
    'off-board',
    `${describeValue(square)} is off the board; a square is a number from 0 to ${rows * cols - 1}.`,
  );
}

/** The number of the square at this row and column; null off the board. */
export function squareAt(row: number, col: number, { rows, cols }: BoardSize): number | null {
  return isIntegerIn(row, 0, rows - 1) && isIntegerIn(col, 0, cols - 1) ? row * cols + col : null;
}

/** A square's name, such as "b2". */
export function formatSquare(square: number, size: BoardSize): string {
  const col = checkSquare(square, size) % size.cols;
  return `${String.fromCharCode(LETTER_A + col)}${(square - col) / size.cols + 1}`;
}

/** The number of a square that a person named, in any letter case. */
export function parseSquare(text: string, size: BoardSize): number {
  const [, letter, digits] = /^([a-z])\s*(\d{1,9})$/.exec(cleanText(text)) ?? [];
  const square = letter ? squareAt(Number(digits) - 1, letter.charCodeAt(0) - LETTER_A, size) : null;
  if (square !== null) return square;
  const advice = `choose a1 to ${formatSquare(size.rows * size.cols - 1, size)}`;
  throw letter
    ? new GameError('off-board', `${letter}${digits} is off the board; ${advice}.`)
    : new GameError('malformed', `${describeValue(text.trim())} is not a square; ${advice}.`);
}

/**
 * Cuts a list of squares into its names, with or without spaces, commas, dashes and move numbers between them.
 * `words` is a pattern for the game's other moves. Whatever else is there is kept, for `parseMove` to refuse.
 */
export function splitSquares(text: string, words = '(?!)'): string[] {
  const pieces = new RegExp(`(${words}|[a-z]\\d+)|\\d{1,9}[.)]+|[\\s,;-]|([^\\s,;]+)`, 'g');
  return [...text.matchAll(pieces)].flatMap(([, move, stray]) => move ?? stray ?? []);
}
