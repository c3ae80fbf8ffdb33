// A list as a spreadsheet saves it: a line of names, and then a row for each game.
import { describeValue, GameError } from '../errors';

/** The names of a column of positions, in lower case and with only their letters; the likeliest first. */
const POSITION_NAMES = [
  'position',
  'transcript',
  'gamemoves',
  'movesequence',
  'movelist',
  'sequence',
  'notation',
  'board',
  'pos',
  'moves',
];
/** Only these may stand beside it with just spaces between, or any title could pass for a header. */
const OTHER_NAMES = ['id', 'no', 'score', 'result', 'name', 'winner'];

const plainName = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');

export interface Table {
  readonly names: readonly string[];
  readonly delimiter: string;
  readonly positionColumn: number;
}

/** The index of the name that stands for a position, or -1. */
export function findPosition(names: readonly string[]): number {
  const plain = names.map(plainName);
  return plain.indexOf(POSITION_NAMES.find((name) => plain.includes(name)) ?? '-');
}

/** The cells of a row, without their quotes, and without the empty ones at its end. */
function splitRow(line: string, delimiter: string): string[] {
  const cells = [''];
  let isQuoted = false;
  for (const piece of (delimiter === ' ' ? line.trim().replace(/\s+/g, ' ') : line).split(/(""|["\t,;| ])/)) {
    if (piece === '"') isQuoted = !isQuoted;
    else if (piece === delimiter && !isQuoted) cells.push('');
    else if (piece !== '""' || isQuoted) cells[cells.length - 1] += piece === '""' ? '"' : piece;
  }
  const trimmed = cells.map((cell) => cell.trim());
  return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
}

/** The table that this line heads, if it names a column of positions among others. */
export function readHeader(line: string): Table | null {
  const delimiter = /[\t,;|]/.exec(line)?.[0] ?? ' ';
  const names = splitRow(line, delimiter);
  const positionColumn = findPosition(names);
  const isKnown = (name: string, column: number) =>
    column === positionColumn || OTHER_NAMES.includes(plainName(name));
  if (positionColumn < 0 || (delimiter === ' ' && !names.every(isKnown))) return null;
  return { names, delimiter, positionColumn };
}

/** A row's position, and its other cells by name. */
export function readRow(
  line: string,
  { names, delimiter, positionColumn }: Table,
): [string, [string, string][]] {
  const cells = splitRow(line, delimiter);
  // The moves have delimiters between them too, and no quotes around them.
  if (cells.length > names.length && positionColumn === 0) return [line, []];
  const position = cells[positionColumn];
  if (cells.length > names.length || position === undefined) {
    throw new GameError(
      'malformed',
      `The header names ${names.length} columns, but this row has ${cells.length}.`,
    );
  }
  if (position === '')
    throw new GameError('malformed', `Its cell for ${describeValue(names[positionColumn])} is empty.`);
  const others = cells.map((cell, column): [string, string] => [
    names[column] || `column${column + 1}`,
    cell,
  ]);
  return [position, others.filter(([, cell], column) => cell && column !== positionColumn)];
}
