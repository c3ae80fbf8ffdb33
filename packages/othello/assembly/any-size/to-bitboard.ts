// Boards of up to 8x8 fit a bitboard, a smaller one lying in its middle.

import { size } from './board';

export function fitsBitboard(): bool {
  return size <= 8;
}

/** The bit of a1. */
function origin(): i32 {
  return (9 * (8 - size)) / 2;
}

export function bitboardOf(set: usize): u64 {
  const rows = i8x16.narrow_i16x8_u(v128.load(set), v128.load(set));
  return (<u64>i64x2.extract_lane(rows, 0)) << origin();
}

export function squareOfBit(bit: i32): i32 {
  const square = bit - origin();
  return square + (square & 56);
}
