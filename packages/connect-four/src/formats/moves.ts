// A line of moves, and what may follow them.
import { describeValue, GameError, isGameError } from '@gridgames/core';
import type { Block, Draft, Warnings } from '@gridgames/core/formats';
import { ConnectFour } from '../connect-four';
import { MAX_ONE_DIGIT_COLUMNS } from '../notation';

type Options = ConnectFour['options'];

/** On 7x6, the score after each first move. Only with these can "7 2" be a position and its score. */
const FIRST_MOVE_SCORES = [2, 1, 0, -1, 0, 1, 2];
const MOVE_NUMBER = /(?<![\d.])\d{1,4}\.+(?=\s)/g;

function isGame(text: string, options: Options): boolean {
  try {
    return Boolean(ConnectFour.fromNotation(text, options));
  } catch (error) {
    if (isGameError(error)) return false;
    throw error;
  }
}

/** Whether the second of two numbers is the score of the first, as in Pascal Pons' files, and not more moves. */
function isScore(moves: string, second: string, options: Options, { warn }: Warnings): boolean {
  const { rows, cols, connect } = options;
  if (/^\d$/.test(moves) && /^\d$/.test(second) && isGame(second, options)) {
    const isTrue =
      rows === 6 && cols === 7 && connect === 4 && FIRST_MOVE_SCORES[Number(moves) - 1] === Number(second);
    const reading = isTrue
      ? 'a position and its score'
      : `two moves, and not as the position ${moves} and a score`;
    warn(`"${moves} ${second}" is read as ${reading}.`);
    return isTrue;
  }
  if (Number(second) > (rows * cols) / 2 && isGame(second, options)) {
    throw new GameError(
      'malformed',
      `${describeValue(second)} is too large for a score. If it is the moves, give it alone, or start with a line such as "id,moves".`,
    );
  }
  return true;
}

/** Pons' solver follows a position with its score, nodes and time, or with the score of every column. */
function isSolverOutput([moves = '', ...numbers]: readonly string[], { rows, cols }: Options): boolean {
  const isResult = (field: string) => /^[-+]?\d+$/.test(field);
  // Moves in groups, such as "44 53 62 11", have only columns.
  const isGroup = (field: string) => [...field].every((digit) => Number(digit) >= 1 && Number(digit) <= cols);
  const hasScore = numbers.length === 3 && Math.abs(Number(numbers[0])) <= (rows * cols) / 2;
  return (
    moves.length > 1 &&
    (hasScore || numbers.length === cols) &&
    numbers.every(isResult) &&
    !numbers.every(isGroup)
  );
}

/** `isAlone` says that no score can follow. */
export function readMoves(
  text: string,
  options: Options,
  warnings: Warnings,
  isAlone: boolean,
): Draft<ConnectFour> {
  const tags = new Map<string, string>();
  const words = /(?<=\d)[\s,;:|(]+(?=\p{L}{3})/u.exec(text);
  if (words) {
    tags.set('note', text.slice(words.index).replace(/^[\s,;:|]+/, ''));
    warnings.warnOnce('Words after the moves are taken for a note.');
  }
  // A program that took the moves for a number may have written them as one.
  const written = text.slice(0, words?.index).replace(/(?<=^\d{1,15})\.0+\b/, '');
  if (/^\d(?:[.,]\d+)?e\+?\d/i.test(written)) {
    throw new GameError(
      'malformed',
      `${describeValue(written)} is moves that a spreadsheet has rounded; save that column as text.`,
    );
  }
  if (/^\s*\[/.test(written)) warnings.warnOnce('The columns in a list are counted from 1.');
  const isNumbered = /^\s*1\.\s/.test(written) || /^\s*\d+\.\s+\d+\s*$/.test(written);
  const fields =
    written
      .replace(isNumbered ? MOVE_NUMBER : /^$/, ' ')
      .replace(/\.\s*$/, '')
      .replace(/-{0,3}>|(?<=\d)\s*[–—]\s*|(?<=\d) - /g, ' ')
      .replace(/−/g, '-')
      .match(/[^\s,;:/|→'[\]()]+/g) ?? [];

  const [moves = '', second = ''] = fields;
  const isCompact = options.cols <= MAX_ONE_DIGIT_COLUMNS;
  const mayBeScored = isCompact && !isAlone && !isNumbered && !/[[>→]/.test(written);
  if (mayBeScored && isSolverOutput(fields, options)) {
    tags.set(
      fields.length === 4 ? 'score' : 'scores',
      fields.length === 4 ? second : fields.slice(1).join(' '),
    );
    warnings.warnOnce("The numbers after the moves are taken for a solver's results.");
    fields.length = 1;
  } else if (
    mayBeScored &&
    fields.length === 2 &&
    /^[-+]?\d+$/.test(second) &&
    isScore(moves, second, options, warnings)
  ) {
    tags.set('score', fields.pop()!);
  } else if (fields.length > 1 && !isAlone && /^[-+]\d+$/.test(fields.at(-1)!)) {
    // With its sign, it is no column.
    tags.set('score', fields.pop()!);
  }
  return { position: ConnectFour.fromNotation(fields.join(' '), options), tags };
}

/** Numbered pairs of moves go on over their lines, for as long as the numbers do. `read` gets them as one line. */
export function numberedBlock<Item>(
  first: string,
  { cols }: Options,
  read: Block<Item>['read'],
): Block<Item> | null {
  const column = cols > MAX_ONE_DIGIT_COLUMNS ? '\\d\\d?' : '\\d';
  if (!new RegExp(`^\\s*1\\.\\s+${column}[\\s,-]+\\d`).test(first)) return null;
  let lines = 0;
  const endIn = (line: string) => (lines++ === 0 || /^\s*(?:$|(?!1\.)\d+\.\s)/.test(line) ? -1 : 0);
  return { unit: 'line', endIn, read };
}
