// A shape is a cell's four patterns for one side, four bits each. What it is worth is the sum of a weight for
// each of its six pairs of patterns, so two threats that cross can count for more than both apart.

import { FOUR, OPEN_FOUR, PATTERNS } from './patterns';

/** For the side to move and for the other: a shape's part in the estimate, then in the order of moves. */
const TERMS = 4;
const SHAPE_BYTES = 16;
const SHAPES = 1 << 16;
const PAIR_BYTES = 2 * TERMS * PATTERNS * PATTERNS;

/** The host fills these 16-bit weights: by term, pattern and pattern, and then the worth of having the move. */
export const weights = memory.data(PAIR_BYTES + 2, 2);
/** Filled as shapes are met:  0 to 6 the four terms   8 level   9 whether it is filled */
const known = memory.data(SHAPES * SHAPE_BYTES, SHAPE_BYTES);

export function forgetShapes(): void {
  memory.fill(known, 0, SHAPES * SHAPE_BYTES);
}

export class Shape {
  @inline static tempo(): i32 {
    return load<i16>(weights, PAIR_BYTES);
  }

  @inline static learn(shape: i32): void {
    if (!load<u8>(known + shape * SHAPE_BYTES, 9)) weigh(shape);
  }

  @inline static worthToMove(shape: i32): i32 {
    return load<i16>(known + shape * SHAPE_BYTES);
  }

  @inline static worthWaiting(shape: i32): i32 {
    return load<i16>(known + shape * SHAPE_BYTES, 2);
  }

  @inline static urgeToTake(shape: i32): i32 {
    return load<i16>(known + shape * SHAPE_BYTES, 4);
  }

  @inline static urgeToBlock(shape: i32): i32 {
    return load<i16>(known + shape * SHAPE_BYTES, 6);
  }

  /** Its strongest pattern, where two fours count as an open four. */
  @inline static level(shape: i32): i32 {
    return load<u8>(known + shape * SHAPE_BYTES, 8);
  }

  @inline static pattern(shape: i32, direction: i32): i32 {
    return (shape >> (4 * direction)) & 15;
  }
}

function weigh(shape: i32): void {
  const entry = known + shape * SHAPE_BYTES;
  let level = 0;
  for (let first = 0; first < 4; first++) {
    const pattern = Shape.pattern(shape, first);
    level = pattern === FOUR && level === FOUR ? OPEN_FOUR : max(level, pattern);
    for (let second = 0; second < first; second++) {
      for (let term = 0; term < TERMS; term++) {
        const index = (term * PATTERNS + pattern) * PATTERNS + Shape.pattern(shape, second);
        store<i16>(entry + 2 * term, load<i16>(entry + 2 * term) + load<i16>(weights + 2 * index));
      }
    }
  }
  store<u8>(entry, level, 8);
  store<u8>(entry, 1, 9);
}
