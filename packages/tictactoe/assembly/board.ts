// The position, with each empty cell's shape for both sides kept up to date. Side 0 moves at the root.

import { clearLines, Line } from './lines';
import { DEAD, PATTERNS, Windows } from './patterns';
import { CELLS, cols, LONGEST_SIDE, NO_CELL, ROW_CELLS, reach, rows } from './rules';
import { Shape } from './shapes';

export let empties = 0;
/** Moves since the root. */
export let ply = 0;
/** Of the moves since the root. */
export let hash: u64 = 0;

const shapes = memory.data(2 * 2 * CELLS, 2);
const levels = memory.data(2 * CELLS, 16);

/** For each side: how many cells have each level, in 16 bits each, and its shapes' worth to move and waiting. */
const SIDE_BYTES = 40;
const TALLY_BYTES = 2 * SIDE_BYTES;
const tally = memory.data(TALLY_BYTES, 16);
/** For each ply: the tally before it, its cell, and where its changes begin in the log. */
const FRAME_BYTES = TALLY_BYTES + 16;
const frames = memory.data(CELLS * FRAME_BYTES, 16);
/** The shapes that moves replaced, each with its index in `shapes`. */
const log = memory.data(4 * 2 * 4 * LONGEST_SIDE * CELLS, 4);
let logEnd: usize = 0;

export class Board {
  @inline static turn(): i32 {
    return ply & 1;
  }

  @inline static shape(cell: i32, side: i32): i32 {
    return load<u16>(shapes + 2 * (side * CELLS + cell));
  }

  /** DEAD where the cell is taken. */
  @inline static level(cell: i32, side: i32): i32 {
    return load<u8>(levels + side * CELLS + cell);
  }

  /** How many empty cells have this level, which must not be DEAD. */
  @inline static count(side: i32, level: i32): i32 {
    return load<i16>(tally + side * SIDE_BYTES + 2 * level);
  }

  /** The estimate for the side to move. */
  @inline static balance(): i32 {
    const side = Board.turn();
    return (
      Shape.tempo() +
      load<i32>(tally + side * SIDE_BYTES, 32) -
      load<i32>(tally + (side ^ 1) * SIDE_BYTES, 36)
    );
  }

  /** The columns of a row's empty cells that have at least this level. */
  @inline static columns(row: i32, side: i32, level: i32): u32 {
    if (level === DEAD) return Line.empty(row);
    const start = levels + side * CELLS + row * ROW_CELLS;
    const least = i8x16.splat(<i8>level);
    const left = i8x16.bitmask(i8x16.ge_s(v128.load(start), least));
    return cols <= 16 ? left : left | (i8x16.bitmask(i8x16.ge_s(v128.load(start, 16), least)) << 16);
  }

  @inline static reshape(cell: i32, side: i32, shape: i32): void {
    const old = Board.shape(cell, side);
    if (shape === old) return;
    const index = side * CELLS + cell;
    store<u32>(logEnd, (index << 16) | old);
    logEnd += 4;
    Shape.learn(shape);
    store<u16>(shapes + 2 * index, shape);
    store<u8>(levels + index, Shape.level(shape));

    const sums = tally + side * SIDE_BYTES;
    store<i16>(sums + 2 * Shape.level(old), load<i16>(sums + 2 * Shape.level(old)) - 1);
    store<i16>(sums + 2 * Shape.level(shape), load<i16>(sums + 2 * Shape.level(shape)) + 1);
    store<i32>(sums, load<i32>(sums, 32) + Shape.worthToMove(shape) - Shape.worthToMove(old), 32);
    store<i32>(sums, load<i32>(sums, 36) + Shape.worthWaiting(shape) - Shape.worthWaiting(old), 36);
  }

  /** Brings up to date the empty cells within reach of this one along a line. */
  @inline static refresh(cell: i32, direction: i32, distance: i32): void {
    const line = Line.through(cell, direction);
    const centre = Line.place(cell, direction);
    const near = <u32>(((((<u64>2) << (2 * distance)) - 1) << centre) >> distance);
    const others = ~(15 << (4 * direction));
    for (let places = Line.empty(line) & near; places; places &= places - 1) {
      const place = <i32>ctz(places);
      const target = cell + (place - centre) * Line.step(direction);
      const first = Windows.pattern(Line.own(line, 0), Line.open(line, 0), place);
      const second = Windows.pattern(Line.own(line, 1), Line.open(line, 1), place);
      Board.reshape(target, 0, (Board.shape(target, 0) & others) | (first << (4 * direction)));
      Board.reshape(target, 1, (Board.shape(target, 1) & others) | (second << (4 * direction)));
    }
  }

  @inline static toggle(cell: i32, side: i32): void {
    Line.toggle(Line.through(cell, 0), Line.place(cell, 0), side);
    Line.toggle(Line.through(cell, 1), Line.place(cell, 1), side);
    Line.toggle(Line.through(cell, 2), Line.place(cell, 2), side);
    Line.toggle(Line.through(cell, 3), Line.place(cell, 3), side);
    // Scrambling stands in for a table of random numbers.
    let key = <u64>(2 * cell + side + 1) * 0x9e3779b97f4a7c15;
    key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9;
    key = (key ^ (key >> 27)) * 0x94d049bb133111eb;
    hash ^= key ^ (key >> 31);
  }
}

/** Sets up the root from a byte a cell, row by row: 0 if empty, or else one more than the side. */
export function setStones(stones: usize): void {
  clearLines();
  memory.fill(shapes, 0, 2 * 2 * CELLS);
  memory.fill(levels, 0, 2 * CELLS);
  memory.fill(tally, 0, TALLY_BYTES);
  empties = 0;
  for (let index = 0; index < rows * cols; index++) {
    const stone = <i32>load<u8>(stones + index);
    if (stone) Board.toggle((index / cols) * ROW_CELLS + (index % cols), stone - 1);
    else empties++;
  }
  logEnd = log;
  for (let index = 0; index < 4 * rows * cols; index++) {
    Board.refresh(((index >> 2) / cols) * ROW_CELLS + ((index >> 2) % cols), index & 3, 0);
  }
  logEnd = log;
  ply = 0;
  hash = 0;
}

export function play(cell: i32): void {
  const frame = frames + ply * FRAME_BYTES;
  copyTally(frame, tally);
  store<i32>(frame, cell, TALLY_BYTES);
  store<usize>(frame, logEnd, TALLY_BYTES + 4);
  Board.toggle(cell, Board.turn());
  Board.reshape(cell, 0, DEAD);
  Board.reshape(cell, 1, DEAD);
  Board.refresh(cell, 0, reach);
  Board.refresh(cell, 1, reach);
  Board.refresh(cell, 2, reach);
  Board.refresh(cell, 3, reach);
  ply++;
  empties--;
}

export function takeBack(): void {
  ply--;
  empties++;
  const frame = frames + ply * FRAME_BYTES;
  copyTally(tally, frame);
  Board.toggle(load<i32>(frame, TALLY_BYTES), Board.turn());
  const start = load<usize>(frame, TALLY_BYTES + 4);
  for (let change = start; change < logEnd; change += 4) {
    const index = <i32>load<u16>(change, 2);
    const shape = <i32>load<u16>(change);
    store<u16>(shapes + 2 * index, shape);
    store<u8>(levels + index, Shape.level(shape));
  }
  logEnd = start;
}

/** Written out, since `memory.copy` leaves WebAssembly. */
function copyTally(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
  v128.store(to, v128.load(from, 64), 64);
}

export function countAtLeast(side: i32, level: i32): i32 {
  let count = 0;
  for (; level < PATTERNS; level++) count += Board.count(side, level);
  return count;
}

/** The first cell with at least this level. */
export function findCell(side: i32, level: i32): i32 {
  for (let row = 0; row < rows; row++) {
    const columns = Board.columns(row, side, level);
    if (columns) return row * ROW_CELLS + <i32>ctz(columns);
  }
  return NO_CELL;
}
