import { checkInteger } from './checks';
import type { Coord, Grid } from './grid';

/** A whole run of equal cells: across, down or along a diagonal. */
export interface Line<T> {
  readonly value: T;
  /** From top to bottom, or from left to right in a row. */
  readonly cells: readonly Coord[];
}

/** The step along a line: across, down, and down each diagonal. */
export const LINE_DIRECTIONS: readonly (readonly [down: number, right: number])[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
// The same, flat, for the walks that every move takes.
const ROW_STEPS = [0, 1, 1, 1];
const COL_STEPS = [1, 0, 1, -1];

function lineFrom<T>(value: T, row: number, col: number, direction: number, length: number): Line<T> {
  const cells: Coord[] = [];
  for (let step = 0; step < length; step++) {
    cells.push({ row: row + step * ROW_STEPS[direction]!, col: col + step * COL_STEPS[direction]! });
  }
  return { value, cells };
}

/**
 * The runs through a cell, or only those that start at it.
 * Every move of a line game comes through here, so the two walks are written out: calls would double the time.
 */
function runsAt<T>(
  { cells, rows, cols }: Grid<T>,
  row: number,
  col: number,
  minLength: number,
  onlyStarts: boolean,
): Line<T>[] {
  const lines: Line<T>[] = [];
  const value = cells[row]![col] as T | null;
  if (value === null) return lines;
  for (let direction = 0; direction < 4; direction++) {
    const down = ROW_STEPS[direction]!;
    const right = COL_STEPS[direction]!;
    let behind = 0;
    for (let r = row - down, c = col - right; r >= 0 && c >= 0 && c < cols; r -= down, c -= right) {
      const cell = cells[r]![c];
      // Ruling out null first leaves a comparison of like with like, which compiles to one instruction.
      if (cell === null || cell !== value) break;
      behind++;
      if (onlyStarts) break;
    }
    if (onlyStarts && behind > 0) continue;
    let length = behind + 1;
    for (let r = row + down, c = col + right; r < rows && c >= 0 && c < cols; r += down, c += right) {
      const cell = cells[r]![c];
      if (cell === null || cell !== value) break;
      length++;
    }
    if (length >= minLength)
      lines.push(lineFrom(value, row - behind * down, col - behind * right, direction, length));
  }
  return lines;
}

/** Every whole run of at least `minLength` cells that passes through `cell`; none if it is empty. */
export function linesThrough<T>(grid: Grid<T>, cell: Coord, minLength: number): Line<T>[] {
  checkInteger('minLength', minLength, 1);
  return grid.at(cell?.row, cell?.col) === null ? [] : runsAt(grid, cell.row, cell.col, minLength, false);
}

/** Every whole run of at least `minLength` cells, once each, in the reading order of their first cells. */
export function findLines<T>(grid: Grid<T>, minLength: number): Line<T>[] {
  checkInteger('minLength', minLength, 1);
  return grid.cells.flatMap((cells, row) =>
    cells.flatMap((_, col) => runsAt(grid, row, col, minLength, true)),
  );
}
