// The position, with each empty cell's shape and level for both sides kept up to date.

import { clearLines, Line, toggleStone } from './lines';
import { DEAD, FOUR, Windows } from './patterns';
import { BLACK, CELLS, cols, MAX_SIDE, NO_CELL, ROW_CELLS, reach, rows, WHITE } from './rules';
import { Shape } from './shapes';

export let empties = 0;
/** Moves since the root. */
export let ply = 0;
/** Of the stones and the side to move. */
export let hash: u64 = 0;
let rootTurn = 0;
let keptPlies = 0;

const TURN_KEY: u64 = 0xa0761d6478bd642f;
/** For each cell, Black's shape and White's. */
const shapes = memory.data(4 * CELLS, 4);
const levels = memory.data(2 * CELLS, 16);

/** How many cells would make a four, an open four and a five: for Black, and then for White. */
let tally: u64 = 0;
const COUNT_BITS = 10;
/** For each ply: its cell, where its changes begin in the log, and the hash and the tally before it. */
const FRAME_LOG = 4;
const FRAME_HASH = 8;
const FRAME_TALLY = 16;
const FRAME_BYTES = 24;
const frames = memory.data(CELLS * FRAME_BYTES, 16);
/** What moves replaced:  0 a cell's shapes   4 the cell   6, 7 its levels. Two cells on a line change each other once. */
const CHANGE_BYTES = 8;
const log = memory.data(CHANGE_BYTES * 2 * MAX_SIDE * CELLS, 8);
let logEnd: usize = 0;

export class Board {
  @inline static turn(): i32 {
    return Board.turnAt(ply);
  }

  @inline static turnAt(somePly: i32): i32 {
    return (somePly ^ rootTurn) & 1;
  }

  @inline static moveAt(earlierPly: i32): i32 {
    return load<i32>(frames + earlierPly * FRAME_BYTES);
  }

  /** How many of the moves since the root have stood since this was last called. */
  @inline static takeKeptPlies(): i32 {
    const kept = keptPlies;
    keptPlies = ply;
    return kept;
  }

  @inline static shape(cell: i32, side: i32): i32 {
    return load<u16>(shapes + 4 * cell + 2 * side);
  }

  /** DEAD where the cell is taken. */
  @inline static level(cell: i32, side: i32): i32 {
    return load<u8>(levels + side * CELLS + cell);
  }

  /** How many empty cells have this level, which must be at least FOUR. */
  @inline static count(side: i32, level: i32): i32 {
    return <i32>(tally >> Update.countShift(side, level)) & ((1 << COUNT_BITS) - 1);
  }

  /** The columns of a row's empty cells that have at least this level. */
  @inline static columns(row: i32, side: i32, level: i32): u32 {
    if (level === DEAD) return Line.empty(row);
    const start = levels + side * CELLS + row * ROW_CELLS;
    const least = i8x16.splat(<i8>level);
    const left = i8x16.bitmask(i8x16.ge_s(v128.load(start), least));
    return cols <= 16 ? left : left | (i8x16.bitmask(i8x16.ge_s(v128.load(start, 16), least)) << 16);
  }

  /** The hash after the side to move takes this cell. */
  @inline static hashAfter(cell: i32): u64 {
    return hash ^ TURN_KEY ^ stoneKey(cell, Board.turn());
  }
}

class Update {
  /** Gives a cell both its shapes, and returns the log's new end. */
  @inline static cell(cell: i32, old: u32, both: u32, end: usize): usize {
    const black = Board.level(cell, BLACK);
    const white = Board.level(cell, WHITE);
    tally +=
      Update.level(cell, BLACK, black, Shape.level(both & 0xffff, BLACK)) +
      Update.level(cell, WHITE, white, Shape.level(both >> 16, WHITE));
    store<u32>(shapes + 4 * cell, both);
    store<u64>(end, <u64>old | ((<u64>(cell | (black << 16) | (white << 24))) << 32));
    return end + CHANGE_BYTES;
  }

  /** Returns what that adds to the tally. */
  @inline static level(cell: i32, side: i32, old: i32, level: i32): u64 {
    store<u8>(levels + side * CELLS + cell, level);
    return Update.countOf(side, level) - Update.countOf(side, old);
  }

  @inline static countOf(side: i32, level: i32): u64 {
    return u64(level >= FOUR) << Update.countShift(side, level);
  }

  @inline static countShift(side: i32, level: i32): u64 {
    return <u64>(COUNT_BITS * (3 * side + level - FOUR));
  }

  /** Brings up to date the empty cells within a distance of this one along a line. */
  @inline static line(cell: i32, direction: i32, distance: i32, end: usize): usize {
    const line = Line.both(Line.through(cell, direction));
    const centre = Line.place(cell, direction);
    for (let places = Line.emptyOf(line) & Line.near(centre, distance); places; places &= places - 1) {
      const place = <i32>ctz(places);
      const target = cell + (place - centre) * Line.step(direction);
      const patterns = Windows.patterns(line, place);
      const old = load<u32>(shapes + 4 * target);
      const mask = 0xf000f << (4 * direction);
      const both = (old & ~mask) | (((patterns | (patterns << 12)) << (4 * direction)) & mask);
      if (both !== old) end = Update.cell(target, old, both, end);
    }
    return end;
  }
}

/** Scrambling stands in for a table of random numbers. */
function stoneKey(cell: i32, side: i32): u64 {
  let key = <u64>(2 * cell + side + 1) * 0x9e3779b97f4a7c15;
  key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9;
  key = (key ^ (key >> 27)) * 0x94d049bb133111eb;
  return key ^ (key >> 31);
}

/** Sets up the root from a byte a cell, row by row: 0 if empty, 1 for the side to move and 2 for the other. */
export function setStones(stones: usize, turn: i32): void {
  clearLines();
  memory.fill(shapes, 0, 4 * CELLS);
  memory.fill(levels, 0, 2 * CELLS);
  tally = 0;
  empties = 0;
  hash = turn ? TURN_KEY : 0;
  for (let index = 0; index < rows * cols; index++) {
    const stone = <i32>load<u8>(stones + index);
    const cell = (index / cols) * ROW_CELLS + (index % cols);
    if (stone) {
      toggleStone(cell, (stone - 1) ^ turn);
      hash ^= stoneKey(cell, (stone - 1) ^ turn);
    } else empties++;
  }
  for (let index = 0; index < 4 * rows * cols; index++) {
    Update.line(((index >> 2) / cols) * ROW_CELLS + ((index >> 2) % cols), index & 3, 0, log);
  }
  logEnd = log;
  ply = 0;
  keptPlies = 0;
  rootTurn = turn;
}

export function play(cell: i32): void {
  beginMove(cell);
  finishMove();
}

/** The cheap part of a move: enough for the hash and the network. `finishMove` or `cancelMove` must follow. */
export function beginMove(cell: i32): void {
  const frame = frames + ply * FRAME_BYTES;
  store<i32>(frame, cell);
  store<u64>(frame, hash, FRAME_HASH);
  hash = Board.hashAfter(cell);
  ply++;
}

export function cancelMove(): void {
  ply--;
  keptPlies = min(keptPlies, ply);
  hash = load<u64>(frames + ply * FRAME_BYTES, FRAME_HASH);
}

export function finishMove(): void {
  const frame = frames + (ply - 1) * FRAME_BYTES;
  const cell = load<i32>(frame);
  store<usize>(frame, logEnd, FRAME_LOG);
  store<u64>(frame, tally, FRAME_TALLY);
  toggleStone(cell, Board.turn() ^ 1);
  let end = Update.cell(cell, load<u32>(shapes + 4 * cell), DEAD, logEnd);
  end = Update.line(cell, 0, reach, end);
  end = Update.line(cell, 1, reach, end);
  end = Update.line(cell, 2, reach, end);
  logEnd = Update.line(cell, 3, reach, end);
  empties--;
}

/** Gives the turn away. Nothing may be evaluated until it is taken back. */
export function pass(): void {
  store<i32>(frames + ply * FRAME_BYTES, NO_CELL);
  store<u64>(frames + ply * FRAME_BYTES, hash, FRAME_HASH);
  hash ^= TURN_KEY;
  ply++;
}

export function takeBack(): void {
  cancelMove();
  const move = Board.moveAt(ply);
  if (move === NO_CELL) return;
  const frame = frames + ply * FRAME_BYTES;
  empties++;
  tally = load<u64>(frame, FRAME_TALLY);
  toggleStone(move, Board.turn());
  const start = load<usize>(frame, FRAME_LOG);
  for (let address = start, end = logEnd; address < end; address += CHANGE_BYTES) {
    const change = load<u64>(address);
    const cell = <i32>(change >> 32) & 0xffff;
    store<u32>(shapes + 4 * cell, <u32>change);
    store<u8>(levels + BLACK * CELLS + cell, <u8>(change >> 48));
    store<u8>(levels + WHITE * CELLS + cell, <u8>(change >> 56));
  }
  logEnd = start;
}

export function countAtLeast(side: i32, level: i32): i32 {
  let count = 0;
  for (let row = 0; row < rows; row++) count += <i32>popcnt(Board.columns(row, side, level));
  return count;
}

/** The first cell with at least this level. */
export function findCell(side: i32, level: i32): i32 {
  const least = i8x16.splat(<i8>level);
  for (let cell = 0; cell < rows * ROW_CELLS; cell += cols <= 16 ? ROW_CELLS : 16) {
    const found = i8x16.ge_s(v128.load(levels + side * CELLS + cell), least);
    if (v128.any_true(found)) return cell + ctz(i8x16.bitmask(found));
  }
  return NO_CELL;
}
