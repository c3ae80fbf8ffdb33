// The network's first layer. From an empty cell, a line has two arms of four cells. An arm is cut where neither side
// can use more of it: at the edge, or at the first stone of a second colour.
//
//   O . X . * . . X X    the left arm is ". X ." and the right ". . X X"
//
// Each pair of arms, as one side sees it, has a row of learnt numbers. A cell's features are the sum of its four rows,
// less a threshold, where that is above zero. Arms without stones have rows of zeros, so the board's size plays no part.

import { Line } from '../lines';

export const ARM = 4;
/** An arm is a 1 above a bit for each of its cells, set for a stone; plus THEIRS if those are the other side's. */
export const THEIRS = 2 << ARM;
export const ARMS = 2 * THEIRS;
export const ROWS = (ARMS * (ARMS + 1)) / 2;
export const CHANNELS = 32;
export const ROW_BYTES = 2 * CHANNELS;
/** The numbers have 16 bits, and this is 1. */
export const UNIT = 128;
export const THRESHOLD = UNIT / 2;

export const embedding = memory.data(ROWS * ROW_BYTES, 64);
/** By what is around a place: its row for Black and for White, in 16 bits each; or 0 until it is first needed. */
const rowCache = memory.data(4 << (4 * ARM), 4);

export class Rows {
  @inline static at(both: u64, place: i32): u32 {
    const around = Line.around(both, place, ARM);
    const rows = load<u32>(rowCache + 4 * around);
    return rows ? rows : findRows(around);
  }

  @inline static of(first: i32, second: i32): i32 {
    const larger = max(first, second);
    return (larger * (larger + 1)) / 2 + min(first, second);
  }
}

function findRows(around: u32): u32 {
  const black = around & ((1 << (2 * ARM)) - 1);
  const white = around >> (2 * ARM);
  const forBlack = Rows.of(readArm(black, white, ARM - 1, -1), readArm(black, white, ARM, 1));
  const forWhite = Rows.of(readArm(white, black, ARM - 1, -1), readArm(white, black, ARM, 1));
  store<u32>(rowCache + 4 * around, forBlack | (forWhite << 16));
  return forBlack | (forWhite << 16);
}

/** `ours` and `theirs` are the cells that are open to each side. */
function readArm(ours: u32, theirs: u32, start: i32, step: i32): i32 {
  let stones = 0;
  let isTheirs = false;
  let length = 0;
  for (; length < ARM; length++) {
    const isOpenToUs = (ours & (1 << (start + step * length))) !== 0;
    const isOpenToThem = (theirs & (1 << (start + step * length))) !== 0;
    if (isOpenToUs && isOpenToThem) continue;
    if (isOpenToUs === isOpenToThem || (stones !== 0 && isTheirs !== isOpenToThem)) break;
    isTheirs = isOpenToThem;
    stones |= 1 << length;
  }
  return (isTheirs ? THEIRS : 0) | (1 << length) | stones;
}
