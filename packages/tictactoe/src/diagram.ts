import {
  type DiagramOptions,
  diagramCells,
  diagramWithCoordinates,
  formatSquare,
  type Grid,
  type Player,
  type Tokens,
} from '@gridgames/core';

export const TOKENS: Tokens = { 1: { name: 'X', symbol: 'X' }, 2: { name: 'O', symbol: 'O' } };

/** Up to here a square's name is plain at a glance. */
const MAX_SMALL_SIDE = 3;

/** The cells in boxes, with no line end after the last line. */
export function boxes(cells: readonly (readonly string[])[]): string {
  const rule = `${'+---'.repeat(cells[0]!.length)}+`;
  return [rule, ...cells.flatMap((row) => [`| ${row.join(' | ')} |`, rule])].join('\n');
}

/** A small board is in boxes. A larger one has coordinates, and dots in place of the boxes, so that 15x15 fits a screen. */
export function diagram(grid: Grid<Player>, options?: DiagramOptions): string {
  const isSmall = Math.max(grid.rows, grid.cols) <= MAX_SMALL_SIDE;
  const hasCoordinates = options?.coordinates ?? !isSmall;
  const isBoxed = isSmall || !hasCoordinates;
  const cells = diagramCells(grid, options, { ...TOKENS, empty: isBoxed ? ' ' : '.' });
  const letterOf = (col: number) => formatSquare(col, grid).charAt(0);
  if (!isBoxed) return diagramWithCoordinates(cells, letterOf, { numberRows: true });
  if (!hasCoordinates) return boxes(cells);
  const letters = cells[0]!.map((_, col) => `  ${letterOf(col)}`).join(' ');
  const numbered = boxes(cells)
    .split('\n')
    .map((line, index) => (index % 2 === 1 ? `${line} ${(index + 1) / 2}` : line));
  return [letters, ...numbered].join('\n');
}
