// Every row, column and diagonal as bit masks. A cell's place on a line is its column, or its row on a column.

import { cols, ROW_CELLS, rows } from './rules';

export const LINES_PER_DIRECTION = 64;
export const LINES = 4 * LINES_PER_DIRECTION;
const LINE_BYTES = 16;

/** For each line and side: its stones, then the cells that are on the board and not the other side's. */
const masks = memory.data(LINES * LINE_BYTES, LINE_BYTES);

export class Line {
  /** The directions are across, down, down to the right, and up to the right. */
  @inline static through(cell: i32, direction: i32): i32 {
    const row = cell >> 5;
    const col = cell & 31;
    const index = direction < 2 ? (direction ? col : row) : direction === 2 ? row - col + 31 : row + col;
    return direction * LINES_PER_DIRECTION + index;
  }

  @inline static place(cell: i32, direction: i32): i32 {
    return direction === 1 ? cell >> 5 : cell & 31;
  }

  @inline static cell(line: i32, place: i32): i32 {
    const direction = line / LINES_PER_DIRECTION;
    const index = line % LINES_PER_DIRECTION;
    const atPlaceZero = direction === 1 ? index : (direction === 2 ? index - 31 : index) * ROW_CELLS;
    return atPlaceZero + place * Line.step(direction);
  }

  /** From one cell of a line to the next. */
  @inline static step(direction: i32): i32 {
    return direction < 2 ? (direction ? ROW_CELLS : 1) : direction === 2 ? 1 + ROW_CELLS : 1 - ROW_CELLS;
  }

  @inline static own(line: i32, side: i32): u32 {
    return load<u32>(masks + line * LINE_BYTES + 8 * side);
  }

  @inline static open(line: i32, side: i32): u32 {
    return load<u32>(masks + line * LINE_BYTES + 8 * side, 4);
  }

  @inline static empty(line: i32): u32 {
    return Line.open(line, 0) & Line.open(line, 1);
  }

  /** Puts a stone down, or takes it up. */
  @inline static toggle(line: i32, place: i32, side: i32): void {
    store<u32>(masks + line * LINE_BYTES + 8 * side, Line.own(line, side) ^ (1 << place));
    store<u32>(masks + line * LINE_BYTES + 8 * (side ^ 1), Line.open(line, side ^ 1) ^ (1 << place), 4);
  }
}

export function clearLines(): void {
  memory.fill(masks, 0, LINES * LINE_BYTES);
  for (let row = 0; row < rows; row++) {
    for (let cell = row * ROW_CELLS; cell < row * ROW_CELLS + cols; cell++) {
      for (let direction = 0; direction < 4; direction++) {
        const line = Line.through(cell, direction);
        const open = Line.open(line, 0) | (1 << Line.place(cell, direction));
        store<u32>(masks + line * LINE_BYTES, open, 4);
        store<u32>(masks + line * LINE_BYTES, open, 12);
      }
    }
  }
}
