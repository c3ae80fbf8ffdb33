// Every row, column and diagonal as bit masks. A cell's place on a line is its column, or its row on a column.

import { BLACK, cols, ROW_CELLS, rows, WHITE } from './rules';

const LINES_PER_DIRECTION = 64;
export const LINES = 4 * LINES_PER_DIRECTION;
const LINE_BYTES = 8;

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

  /** Both sides' open cells, Black's in the low half. */
  @inline static both(line: i32): u64 {
    return load<u64>(masks + line * LINE_BYTES);
  }

  /** The cells that are on the board and not the other side's. */
  @inline static open(line: i32, side: i32): u32 {
    return load<u32>(masks + line * LINE_BYTES + 4 * side);
  }

  @inline static own(line: i32, side: i32): u32 {
    return Line.open(line, side) & ~Line.open(line, side ^ 1);
  }

  @inline static empty(line: i32): u32 {
    return Line.emptyOf(Line.both(line));
  }

  @inline static emptyOf(both: u64): u32 {
    return <u32>(both & (both >> 32));
  }

  /** The bit of `both` that a side's stone clears. */
  @inline static bit(place: i32, side: i32): u64 {
    return (<u64>1) << (place + 32 * (side ^ 1));
  }

  /** The places within this distance of one. */
  @inline static near(place: i32, distance: i32): u32 {
    return <u32>(((((<u64>2) << (2 * distance)) - 1) << place) >> distance);
  }

  /** What lies within a distance of at most 5 from a place, as `4 * distance` bits: half of them for each side. */
  @inline static around(both: u64, place: i32, distance: i32): u32 {
    const half = (((<u64>1) << distance) - 1) * 0x100000001;
    const shifted = (both << distance) >> place;
    const bits = (shifted & half) | ((shifted >> 1) & (half << distance));
    return <u32>(bits | (bits >> (32 - 2 * distance)));
  }

  @inline static toggle(cell: i32, direction: i32, side: i32): void {
    const line = Line.through(cell, direction);
    store<u64>(masks + line * LINE_BYTES, Line.both(line) ^ Line.bit(Line.place(cell, direction), side));
  }
}

/** Puts a stone down on its four lines, or takes it up. */
export function toggleStone(cell: i32, side: i32): void {
  Line.toggle(cell, 0, side);
  Line.toggle(cell, 1, side);
  Line.toggle(cell, 2, side);
  Line.toggle(cell, 3, side);
}

export function clearLines(): void {
  memory.fill(masks, 0, LINES * LINE_BYTES);
  for (let row = 0; row < rows; row++) {
    for (let cell = row * ROW_CELLS; cell < row * ROW_CELLS + cols; cell++) {
      toggleStone(cell, BLACK);
      toggleStone(cell, WHITE);
    }
  }
}
