// Each empty cell's sum of rows, and the features' sum over the board, for both sides. A move changes at most 32 cells.
// The work is put off until a position is evaluated, which most of those in a chain of fours never are.

import { Board, ply } from '../board';
import { LINES, Line } from '../lines';
import { CELLS, ROW_CELLS, rows } from '../rules';
import { ARM, embedding, ROW_BYTES, Rows, THRESHOLD } from './embedding';

/** No position further from the root can be evaluated. */
export const MAX_PLY = 128;

/** Black's numbers, and then White's. */
const VECTOR_BYTES = 2 * ROW_BYTES;
const MAX_CHANGES = 8 * ARM * MAX_PLY;

/** The root's cells, and after them a new vector for each change, so that taking back a move copies none. */
const vectors = memory.data((CELLS + MAX_CHANGES) * VECTOR_BYTES, 64);
const vectorOfCell = memory.data(4 * CELLS, 4);
/** For each change: the cell, its vector before, and its rows before and after. */
const CHANGE_BYTES = 16;
const changes = memory.data(MAX_CHANGES * CHANGE_BYTES, 16);
/** For each ply: the sums over the board, how many changes led to it, and the last move. */
const FRAME_BYTES = VECTOR_BYTES + 16;
const frames = memory.data((MAX_PLY + 1) * FRAME_BYTES, 16);
/** As in lines.ts, but only as far as the moves have been followed here. */
const lines = memory.data(8 * LINES, 8);
let followed = 0;

export class Accumulator {
  /** The cell's features are the positive ones of these numbers. */
  @inline static cell(cell: i32, side: i32): usize {
    return load<usize>(vectorOfCell + 4 * cell) + side * ROW_BYTES;
  }

  @inline static sums(side: i32): usize {
    return frames + followed * FRAME_BYTES + side * ROW_BYTES;
  }

  @inline static features(numbers: v128): v128 {
    return i16x8.max_s(numbers, i16x8.splat(0));
  }
}

class Step {
  @inline static changeCount(somePly: i32): i32 {
    return load<i32>(frames + somePly * FRAME_BYTES, VECTOR_BYTES);
  }

  @inline static toggle(cell: i32, direction: i32, side: i32): u64 {
    const address = lines + 8 * Line.through(cell, direction);
    const line = load<u64>(address) ^ Line.bit(Line.place(cell, direction), side);
    store<u64>(address, line);
    return line;
  }

  /** Lists the cells of one line whose rows the move changes, and returns the new count of changes. */
  @inline static line(cell: i32, direction: i32, side: i32, count: i32): i32 {
    const centre = Line.place(cell, direction);
    const after = Step.toggle(cell, direction, side);
    const before = after ^ Line.bit(centre, side);
    for (let places = Line.emptyOf(after) & Line.near(centre, ARM); places; places &= places - 1) {
      const place = <i32>ctz(places);
      const oldRows = Rows.at(before, place);
      const newRows = Rows.at(after, place);
      if (oldRows === newRows) continue;
      const target = cell + (place - centre) * Line.step(direction);
      const old = load<usize>(vectorOfCell + 4 * target);
      store<u64>(changes + count * CHANGE_BYTES, <u64>target | ((<u64>old) << 32));
      store<u64>(changes + count * CHANGE_BYTES, <u64>oldRows | ((<u64>newRows) << 32), 8);
      store<usize>(vectorOfCell + 4 * target, vectors + (CELLS + count) * VECTOR_BYTES);
      count++;
    }
    return count;
  }

  /** Changes eight of a cell's numbers, and returns what that adds to their features. */
  @inline static change(to: usize, from: usize, oldRow: usize, newRow: usize): v128 {
    const before = v128.load(from);
    const after = i16x8.add(before, i16x8.sub(v128.load(newRow), v128.load(oldRow)));
    v128.store(to, after);
    return i16x8.sub(Accumulator.features(after), Accumulator.features(before));
  }

  @inline static sumsWithout(sums: usize, taken: usize): v128 {
    return i16x8.sub(v128.load(sums), Accumulator.features(v128.load(taken)));
  }
}

/** Call it with the board at the root. */
export function resetAccumulator(): void {
  followed = 0;
  memory.fill(frames, 0, FRAME_BYTES);
  for (let line = 0; line < LINES; line++) store<u64>(lines + 8 * line, Line.both(line));
  for (let row = 0; row < rows; row++) {
    for (let columns = Line.empty(row); columns; columns &= columns - 1) {
      addCell(row * ROW_CELLS + <i32>ctz(columns));
    }
  }
}

function addCell(cell: i32): void {
  const vector = vectors + cell * VECTOR_BYTES;
  store<usize>(vectorOfCell + 4 * cell, vector);
  for (let offset = 0; offset < VECTOR_BYTES; offset += 16) {
    let numbers = i16x8.splat(<i16>-THRESHOLD);
    for (let direction = 0; direction < 4; direction++) {
      const both = Rows.at(Line.both(Line.through(cell, direction)), Line.place(cell, direction));
      const row = offset < ROW_BYTES ? both & 0xffff : both >> 16;
      numbers = i16x8.add(numbers, v128.load(embedding + row * ROW_BYTES + (offset % ROW_BYTES)));
    }
    v128.store(vector + offset, numbers);
    v128.store(frames + offset, i16x8.add(v128.load(frames + offset), Accumulator.features(numbers)));
  }
}

/** Catches up with the board, and returns whether there was anything to do. */
export function followBoard(): bool {
  const kept = Board.takeKeptPlies();
  const isBehind = followed > kept || followed < ply;
  while (followed > kept) undoMove();
  while (followed < ply) applyMove(Board.moveAt(followed), Board.turnAt(followed));
  return isBehind;
}

function applyMove(cell: i32, side: i32): void {
  const first = Step.changeCount(followed);
  let count = Step.line(cell, 0, side, first);
  count = Step.line(cell, 1, side, count);
  count = Step.line(cell, 2, side, count);
  count = Step.line(cell, 3, side, count);
  applyChanges(cell, 0, first, count);
  applyChanges(cell, 1, first, count);
  followed++;
  store<i32>(frames + followed * FRAME_BYTES, count, VECTOR_BYTES);
  store<i32>(frames + followed * FRAME_BYTES, cell, VECTOR_BYTES + 4);
}

/** Written out for 32 channels, so that the sums stay in registers. */
function applyChanges(cell: i32, side: i32, first: i32, count: i32): void {
  const sums = Accumulator.sums(side);
  const taken = Accumulator.cell(cell, side);
  let a = Step.sumsWithout(sums, taken);
  let b = Step.sumsWithout(sums + 16, taken + 16);
  let c = Step.sumsWithout(sums + 32, taken + 32);
  let d = Step.sumsWithout(sums + 48, taken + 48);
  for (let index = first; index < count; index++) {
    const change = changes + index * CHANGE_BYTES;
    const to = vectors + (CELLS + index) * VECTOR_BYTES + side * ROW_BYTES;
    const from = load<usize>(change, 4) + side * ROW_BYTES;
    const oldRow = embedding + <usize>load<u16>(change + 2 * side, 8) * ROW_BYTES;
    const newRow = embedding + <usize>load<u16>(change + 2 * side, 12) * ROW_BYTES;
    a = i16x8.add(a, Step.change(to, from, oldRow, newRow));
    b = i16x8.add(b, Step.change(to + 16, from + 16, oldRow + 16, newRow + 16));
    c = i16x8.add(c, Step.change(to + 32, from + 32, oldRow + 32, newRow + 32));
    d = i16x8.add(d, Step.change(to + 48, from + 48, oldRow + 48, newRow + 48));
  }
  v128.store(sums, a, FRAME_BYTES);
  v128.store(sums, b, FRAME_BYTES + 16);
  v128.store(sums, c, FRAME_BYTES + 32);
  v128.store(sums, d, FRAME_BYTES + 48);
}

function undoMove(): void {
  const cell = load<i32>(frames + followed * FRAME_BYTES, VECTOR_BYTES + 4);
  const count = Step.changeCount(followed);
  followed--;
  for (let index = Step.changeCount(followed); index < count; index++) {
    const change = load<u64>(changes + index * CHANGE_BYTES);
    store<usize>(vectorOfCell + 4 * <u32>change, <usize>(change >> 32));
  }
  const side = Board.turnAt(followed);
  Step.toggle(cell, 0, side);
  Step.toggle(cell, 1, side);
  Step.toggle(cell, 2, side);
  Step.toggle(cell, 3, side);
}
