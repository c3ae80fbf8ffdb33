// A pattern is a group of squares read as a number in base 3: 0 for the side to move, 1 for empty and 2 for
// the other side. With those digits, changing sides is one subtraction from the pattern's largest number.
// The numbers of all 38 patterns, a position's "codes", fill five vectors and are updated move by move.

import { Bits, SQUARES } from './bitboard';

export const PATTERNS = 38;
export const CODES_BYTES = 80;

// Each shape stands for all its reflections and rotations, which share one run of rows in the weights.
const SHAPE_COUNT = 9;
// biome-ignore format: one shape a line
const SHAPES = memory.data<u8>([
  10, 0, 1, 2, 3, 4, 8, 9, 10, 11, 12, // 2x5 corner
  10, 0, 1, 2, 3, 4, 5, 6, 7, 9, 14, // edge with b2 and g2
  10, 0, 1, 2, 3, 8, 9, 10, 16, 17, 24, // corner triangle
  10, 0, 2, 3, 4, 5, 7, 10, 11, 12, 13, // the 2x4 middle of an edge, with its corners
  9, 0, 1, 2, 8, 9, 10, 16, 17, 18, // 3x3 corner
  9, 3, 12, 21, 30, 39, 4, 13, 22, 31, // the diagonals of five and four squares
  7, 1, 10, 19, 28, 37, 46, 55, // the other diagonals
  6, 2, 11, 20, 29, 38, 47,
  8, 0, 9, 18, 27, 36, 45, 54, 63,
]);

// Each shape's first row.
export const CORNER_2X5 = 0;
export const EDGE = CORNER_2X5 + 59049;
export const TRIANGLE = EDGE + 59049;
export const EDGE_MIDDLE = TRIANGLE + 59049;
export const CORNER_3X3 = EDGE_MIDDLE + 59049;
export const SHORT_DIAGONALS = CORNER_3X3 + 19683;
export const DIAGONAL_7 = SHORT_DIAGONALS + 19683;
export const DIAGONAL_6 = DIAGONAL_7 + 2187;
export const DIAGONAL_8 = DIAGONAL_6 + 729;
export const PATTERN_ROWS = DIAGONAL_8 + 6561;

/** For each square, its place value in every pattern. */
const PLACE_VALUES = memory.data(SQUARES * CODES_BYTES, 16);
const LARGEST = memory.data(CODES_BYTES, 16);
const FIRST_ROWS = memory.data(PATTERNS * 4, 4);
const SQUARE_SETS = memory.data(PATTERNS * 8, 8);

export class Codes {
  /** Writes the codes of the position after a move, for its new side to move, just after `codes`. */
  @inline static play(codes: usize, square: i32, flips: u64): usize {
    const placed = PLACE_VALUES + <usize>square * CODES_BYTES;
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    do {
      const flipped = PLACE_VALUES + <usize>Bits.first(flips) * CODES_BYTES;
      a = i16x8.add(a, v128.load(flipped));
      b = i16x8.add(b, v128.load(flipped + 16));
      c = i16x8.add(c, v128.load(flipped + 32));
      d = i16x8.add(d, v128.load(flipped + 48));
      e = i16x8.add(e, v128.load(flipped + 64));
      flips &= flips - 1;
    } while (flips);
    Codes.finish(codes, placed, a, 0);
    Codes.finish(codes, placed, b, 16);
    Codes.finish(codes, placed, c, 32);
    Codes.finish(codes, placed, d, 48);
    Codes.finish(codes, placed, e, 64);
    return codes + CODES_BYTES;
  }

  @inline private static finish(codes: usize, placed: usize, flipped: v128, offset: usize): void {
    const swapped = i16x8.sub(v128.load(LARGEST + offset), v128.load(codes + offset));
    const change = i16x8.add(i16x8.add(flipped, flipped), v128.load(placed + offset));
    v128.store(codes + (offset + CODES_BYTES), i16x8.add(swapped, change));
  }

  /** As `play`, for a pass. */
  static pass(codes: usize): usize {
    for (let offset: usize = 0; offset < <usize>CODES_BYTES; offset += 16) {
      const swapped = i16x8.sub(v128.load(offset, LARGEST), v128.load(codes + offset));
      v128.store(codes + offset, swapped, CODES_BYTES);
    }
    return codes + CODES_BYTES;
  }

  static read(codes: usize, own: u64, opponent: u64): usize {
    for (let offset: usize = 0; offset < <usize>CODES_BYTES; offset += 16) {
      let sum = i16x8.shr_u(v128.load(offset, LARGEST), 1);
      for (let rest = own; rest; rest &= rest - 1) {
        sum = i16x8.sub(sum, v128.load(<usize>Bits.first(rest) * CODES_BYTES + offset, PLACE_VALUES));
      }
      for (let rest = opponent; rest; rest &= rest - 1) {
        sum = i16x8.add(sum, v128.load(<usize>Bits.first(rest) * CODES_BYTES + offset, PLACE_VALUES));
      }
      v128.store(codes + offset, sum);
    }
    return codes;
  }

  /** The row of weights that one pattern selects. */
  @inline static row(codes: usize, pattern: i32): i32 {
    return load<i32>(pattern << 2, FIRST_ROWS) + load<u16>(codes + (pattern << 1));
  }
}

function transform(square: i32, symmetry: i32): i32 {
  if (symmetry & 1) square ^= 7;
  if (symmetry & 2) square ^= 56;
  return symmetry & 4 ? ((square & 7) << 3) | (square >> 3) : square;
}

function sizeOf(shape: usize): i32 {
  return load<u8>(shape);
}

function squareOf(shape: usize, digit: i32, symmetry: i32): i32 {
  return transform(load<u8>(shape + 1 + digit), symmetry);
}

function squaresOf(shape: usize, symmetry: i32): u64 {
  let set: u64 = 0;
  for (let digit = 0; digit < sizeOf(shape); digit++) set |= Bits.of(squareOf(shape, digit, symmetry));
  return set;
}

function isKnown(squares: u64): bool {
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    if (load<u64>(SQUARE_SETS + pattern * 8) === squares) return true;
  }
  return false;
}

function placeValue(square: i32, pattern: i32): usize {
  return PLACE_VALUES + square * CODES_BYTES + pattern * 2;
}

/** The symmetry that maps a shape onto itself with its squares in another order; 0 if there is none. */
function mirrorOf(shape: usize): i32 {
  for (let symmetry = 1; symmetry < 8; symmetry++) {
    const moved = squareOf(shape, 1, symmetry) !== squareOf(shape, 1, 0);
    if (moved && squaresOf(shape, symmetry) === squaresOf(shape, 0)) return symmetry;
  }
  return 0;
}

/** Writes, for each of a shape's codes, how far before it its mirror image comes; 0 if it does not. */
function findTwins(twins: usize, shape: usize, pattern: i32): void {
  const mirror = mirrorOf(shape);
  let count = 1;
  for (let digit = 0; digit < sizeOf(shape); digit++, count *= 3) {
    const step = load<u16>(placeValue(squareOf(shape, digit, mirror), pattern));
    for (let code = count; code < 3 * count; code++) {
      store<u16>(twins + code * 2, load<u16>(twins + (code - count) * 2) + step);
    }
  }
  for (let code = 0; code < count; code++) {
    store<u16>(twins + code * 2, max(0, code - <i32>load<u16>(twins + code * 2)));
  }
}

/** Lays the shapes on the board, and fills in their rows' `twins`. */
export function preparePatterns(twins: usize): void {
  let shape = SHAPES;
  let pattern = 0;
  let firstRow = 0;
  for (let index = 0; index < SHAPE_COUNT; index++, shape += 1 + sizeOf(shape)) {
    const upright = pattern;
    let place = 1;
    for (let symmetry = 0; symmetry < 8; symmetry++) {
      const squares = squaresOf(shape, symmetry);
      if (isKnown(squares)) continue;
      place = 1;
      for (let digit = 0; digit < sizeOf(shape); digit++, place *= 3) {
        store<u16>(placeValue(squareOf(shape, digit, symmetry), pattern), place);
      }
      store<u64>(SQUARE_SETS + pattern * 8, squares);
      store<u16>(LARGEST + pattern * 2, place - 1);
      store<i32>(FIRST_ROWS + pattern * 4, firstRow);
      pattern++;
    }
    findTwins(twins + firstRow * 2, shape, upright);
    firstRow += place;
  }
}
