import {
  cleanText,
  type DiagramOptions,
  describeValue,
  diagramCells,
  diagramWithCoordinates,
  GameError,
  type Grid,
  type Player,
  type Tokens,
} from '@gridgames/core';

export const TOKENS: Tokens = { 1: { name: 'red', symbol: 'R' }, 2: { name: 'yellow', symbol: 'Y' } };

/** Up to here a column is one digit, so moves need nothing between them. */
export const MAX_ONE_DIGIT_COLUMNS = 9;

export function parseColumn(text: string, cols: number): number {
  const digits = cleanText(text);
  if (!/^-?\d{1,9}$/.test(digits)) {
    throw new GameError('malformed', `${describeValue(text.trim())} is not a column; choose 1 to ${cols}.`);
  }
  const number = Number(digits);
  if (number >= 1 && number <= cols) return number - 1;
  throw new GameError('off-board', `Column ${number} is off the board; choose 1 to ${cols}.`);
}

export function splitColumns(text: string, cols: number): string[] {
  // A dash parts two digits; anywhere else it is a minus sign, as on a score.
  const fields = text.replace(/(\d)-(?=\d)/g, '$1 ').match(/[^\s,;]+/g) ?? [];
  if (cols > MAX_ONE_DIGIT_COLUMNS) return fields;
  if (fields.length === 1) return [...fields[0]!];
  if (fields.some((field) => /^\d\d/.test(field))) {
    throw new GameError(
      'malformed',
      `${describeValue(text)} may be a position and its score; put a space between all the moves, or none.`,
    );
  }
  return fields;
}

export function joinColumns(moves: readonly number[], cols: number): string {
  return moves.map((col) => col + 1).join(cols > MAX_ONE_DIGIT_COLUMNS ? ' ' : '');
}

export function diagram(grid: Grid<Player>, options?: DiagramOptions): string {
  const cells = diagramCells(grid, options, { ...TOKENS, empty: '0' });
  if (options?.coordinates) return diagramWithCoordinates(cells, (col) => `${col + 1}`);
  return cells.map((row) => row.join(' ')).join('\n');
}
