import type { Coord } from '../grid';
import type { BoardSize } from '../notation';
import type { Spot } from './shapes';

/** The side of a cell, in a drawing's units. */
export const CELL = 100;

/** Where a board's cells are in its drawing. */
export interface Layout extends BoardSize {
  readonly width: number;
  readonly height: number;
  /** The rectangle that the cells fill. */
  readonly cells: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  /** Of the coordinates. It grows with the board, whose cells are then shown smaller. */
  readonly fontSize: number;
}

export function layOut({ rows, cols }: BoardSize, names: { columns: boolean; rows: boolean }): Layout {
  const fontSize = Math.min(10 + 2.5 * Math.max(rows, cols), 48);
  const rim = Math.round(fontSize * 0.65);
  const gutter = Math.round(fontSize * 1.7);
  const cells = {
    x: names.rows ? gutter : rim,
    y: names.columns ? gutter : rim,
    width: cols * CELL,
    height: rows * CELL,
  };
  return {
    rows,
    cols,
    width: cells.x + cells.width + rim,
    height: cells.y + cells.height + rim,
    cells,
    fontSize,
  };
}

export function centerOf({ cells }: Layout, { row, col }: Coord): Spot {
  return { x: cells.x + (col + 0.5) * CELL, y: cells.y + (row + 0.5) * CELL };
}

/** Every cell, in reading order. */
export function allCells({ rows, cols }: BoardSize): Coord[] {
  return Array.from({ length: rows * cols }, (_, index) => ({
    row: Math.floor(index / cols),
    col: index % cols,
  }));
}
