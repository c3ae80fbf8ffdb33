import type { Grid, Tokens } from '@gridgames/core';

export const TOKENS: Tokens = { 1: { name: 'X', symbol: 'X' }, 2: { name: 'O', symbol: 'O' } };

/** The board in boxes, with no line end after its last line. */
export function diagram<T>(grid: Grid<T>, symbolOf: (value: T) => string): string {
  const rule = `${'+---'.repeat(grid.cols)}+`;
  const rows = grid
    .toRows()
    .map((row) => `| ${row.map((cell) => (cell ? symbolOf(cell) : ' ')).join(' | ')} |`);
  return [rule, ...rows.flatMap((row) => [row, rule])].join('\n');
}
