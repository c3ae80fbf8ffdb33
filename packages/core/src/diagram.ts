import { checkChoice, checkOptions } from './checks';
import { describeValue, GameError } from './errors';
import type { Grid } from './grid';
import type { Player, Token, Tokens } from './player';

/** How `toString` shows a board. What is left out is as the game usually shows it. */
export interface DiagramOptions {
  /** Player 1's pieces: text such as '🔴', or a token. */
  readonly 1?: string | Token;
  /** Player 2's pieces. */
  readonly 2?: string | Token;
  /** An empty cell. */
  readonly empty?: string | Token;
  /** Whether to name the columns, and the rows where a move names one. */
  readonly coordinates?: boolean;
}

/** The text of each cell of a board, top row first. Refuses options that would print nothing. */
export function diagramCells(
  grid: Grid<Player>,
  options: DiagramOptions | undefined,
  usual: Tokens & { readonly empty: string },
): string[][] {
  const { coordinates = false } = checkOptions(options, ['1', '2', 'empty', 'coordinates']);
  checkChoice('coordinates', coordinates, [true, false]);
  const symbols = (['empty', 1, 2] as const).map((name) => {
    const token = options?.[name] ?? usual[name];
    const symbol = (token as Token).symbol ?? token;
    if (symbol && typeof symbol === 'string') return symbol;
    throw new GameError(
      'invalid-options',
      `Token ${name} must be text or have a symbol, not ${describeValue(symbol)}.`,
    );
  });
  return grid.cells.map((row) => row.map((cell) => symbols[cell ?? 0]!));
}

/** The columns that text takes in a terminal: none for a colour code, and two for an emoji or a CJK character. */
function widthOf(text: string): number {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with Escape
  const plain = text.replace(/\x1b\[[\d;]*m/g, '');
  return /\uFE0F|[\p{EPres}\u3000-\u9FFF\uFF01-\uFF60]/u.test(plain) ? 2 : [...plain].length;
}

/** Lines of cells under the names of their columns, all equally wide, and numbered from 1 if asked. */
export function diagramWithCoordinates(
  cells: readonly (readonly string[])[],
  nameColumn: (col: number) => string,
  { numberRows = false } = {},
): string {
  const lines = [cells[0]!.map((_, col) => nameColumn(col)), ...cells];
  const width = Math.max(...[...new Set(lines.flat())].map(widthOf));
  const margin = (row: number) => `${row || ''} `.padStart(`${cells.length} `.length);
  const pad = (cell: string) => ' '.repeat(width - widthOf(cell)) + cell;
  return lines.map((line, row) => (numberRows ? margin(row) : '') + line.map(pad).join(' ')).join('\n');
}
