import { checkInteger } from './checks';
import type { Coord, Grid } from './grid';

/** A whole run of equal cells: across, down or along a diagonal. */
export interface Line<T> {
  readonly value: T;
  /** From top to bottom, or from left to right in a row. */
  readonly cells: readonly Coord[];
}

// Across, down, and the two diagonals.
const ROW_STEPS = [0, 1, 1, 1];
const COL_STEPS = [1, 0, 1, -1];

/** How many cells beyond this one, in a straight line, are equal to it. */
function reach<T>(grid: Grid<T>, row: number, col: number, rowStep: number, colStep: number, limit: number) {
  const { cells, rows, cols } = grid;
  const value = cells[row * cols + col];
  let count = 0;
  for (; count < limit; count++) {
    row += rowStep;
    col += colStep;
    if (row < 0 || row >= rows || col < 0 || col >= cols || cells[row * cols + col] !== value) break;
  }
  return count;
}

function lineFrom<T>(value: T, row: number, col: number, direction: number, length: number): Line<T> {
  const cells: Coord[] = [];
  for (let step = 0; step < length; step++) {
    cells.push({ row: row + step * ROW_STEPS[direction]!, col: col + step * COL_STEPS[direction]! });
  }
  return { value, cells };
}

/** Every whole run of at least `minLength` cells that passes through `cell`; none if it is empty. */
export function linesThrough<T>(grid: Grid<T>, cell: Coord, minLength: number): Line<T>[] {
  checkInteger('minLength', minLength, 1);
  const value = grid.at(cell?.row, cell?.col);
  const lines: Line<T>[] = [];
  if (value === null) return lines;
  const { row, col } = cell;
  const longest = grid.rows + grid.cols;
  for (let direction = 0; direction < 4; direction++) {
    const rowStep = ROW_STEPS[direction]!;
    const colStep = COL_STEPS[direction]!;
    const behind = reach(grid, row, col, -rowStep, -colStep, longest);
    const length = behind + 1 + reach(grid, row, col, rowStep, colStep, longest);
    if (length >= minLength) {
      lines.push(lineFrom(value, row - behind * rowStep, col - behind * colStep, direction, length));
    }
  }
  return lines;
}

/** Every whole run of at least `minLength` cells, once each, in the reading order of their first cells. */
export function findLines<T>(grid: Grid<T>, minLength: number): Line<T>[] {
  checkInteger('minLength', minLength, 1);
  const lines: Line<T>[] = [];
  grid.cells.forEach((value, index) => {
    if (value === null) return;
    const row = Math.floor(index / grid.cols);
    const col = index % grid.cols;
    for (let direction = 0; direction < 4; direction++) {
      const rowStep = ROW_STEPS[direction]!;
      const colStep = COL_STEPS[direction]!;
      const startsHere = reach(grid, row, col, -rowStep, -colStep, 1) === 0;
      if (!startsHere) continue;
      const length = 1 + reach(grid, row, col, rowStep, colStep, grid.rows + grid.cols);
      if (length >= minLength) lines.push(lineFrom(value, row, col, direction, length));
    }
  });
  return lines;
}
