import { MAX_SIDE, ROW_CELLS, rows } from './rules';

export const CELL_SET_BYTES = 4 * MAX_SIDE;

/** A set of cells at some address, as the columns of each row. */
export class CellSet {
  @inline static row(set: usize, row: i32): u32 {
    return load<u32>(set + 4 * row);
  }

  @inline static setRow(set: usize, row: i32, columns: u32): void {
    store<u32>(set + 4 * row, columns);
  }

  @inline static clear(set: usize): void {
    for (let row = 0; row < rows; row++) CellSet.setRow(set, row, 0);
  }

  @inline static add(set: usize, cell: i32): void {
    CellSet.setRow(set, cell >> 5, CellSet.row(set, cell >> 5) | (1 << (cell & (ROW_CELLS - 1))));
  }

  @inline static has(set: usize, cell: i32): bool {
    return ((CellSet.row(set, cell >> 5) >> (cell & (ROW_CELLS - 1))) & 1) !== 0;
  }
}
