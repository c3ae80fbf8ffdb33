// The host fills these tables from the rules, so the kernel has no copy of shapes or kicks.
// A piece is placed by the bottom left of its bounding box. Orientations that cover the same cells,
// such as an S facing north and south, then have the same coordinates.

export const O: i32 = 1;
export const T: i32 = 2;
const L: i32 = 3;
const J: i32 = 4;
export const KICK_TESTS: i32 = 5;
export const HALF_TURN_TESTS: i32 = 6;

/** 64 bytes for each orientation of each type. */
export const SHAPES: usize = memory.data(28 * 64, 16);

/** A view of one entry of SHAPES. */
@unmanaged
export class Shape {
  /** Four rows of 16 bits, lowest first. */
  rows: u64;
  width: u8;
  height: u8;
  centreX: u8;
  centreY: u8;

  @inline static of(type: i32, orientation: i32): Shape {
    return changetype<Shape>(SHAPES + ((type * 4 + orientation) << 6));
  }

  /** How many of a type's orientations differ in their cells. They come first. */
  @inline static distinct(type: i32): i32 {
    return type === O ? 1 : type === T || type === L || type === J ? 4 : 2;
  }

  /** Four offsets, the first in the lowest bits. One load is faster than eight, each with its bounds check. */
  @inline cells(): u64 {
    return load<u64>(changetype<usize>(this), 12);
  }

  /** The offset of this kick and the next three. From 0 they are a clockwise turn's, from 5 the other's, from 10 a half turn's. */
  @inline kicks(kick: i32): u64 {
    return load<u64>(changetype<usize>(this) + kick * 2, 20);
  }
}

/** Two signed bytes at the low end of an integer: columns, then rows. */
export class Offset {
  @inline static columns(offset: u64): i32 {
    return <i8>offset;
  }

  /** The distance in memory. */
  @inline static rowBytes(offset: u64): i32 {
    return (<i32>(<i8>(offset >> 8))) << 1;
  }
}

export const NO_SPIN: i32 = 0;
export const MINI_SPIN: i32 = 1;
export const FULL_SPIN: i32 = 2;

/** How many ways a piece can turn: the third is the half turn. */
export let turnCount: i32 = 2;
/** What an I, J, L, S or Z earns by turning into a place where it cannot move. */
export let immobileSpin: i32 = NO_SPIN;

export function setRules(hasHalfTurn: bool, spin: i32): void {
  turnCount = hasHalfTurn ? 3 : 2;
  immobileSpin = spin;
}

/** A placement in one integer. From the lowest bit: x (4 bits), y (6), orientation (2), type (3), spin (2). */
export class Move {
  @inline static of(type: i32, orientation: i32, x: i32, y: i32): i32 {
    return x | (y << 4) | (orientation << 10) | (type << 12);
  }

  @inline static withSpin(move: i32, spin: i32): i32 {
    return move | (spin << 15);
  }

  @inline static withoutRowAndSpin(move: i32): i32 {
    return move & 0x7c0f;
  }

  @inline static x(move: i32): i32 {
    return move & 15;
  }

  @inline static y(move: i32): i32 {
    return (move >> 4) & 63;
  }

  @inline static shape(move: i32): Shape {
    return Shape.of(0, (move >> 10) & 31);
  }

  @inline static type(move: i32): i32 {
    return (move >> 12) & 7;
  }

  @inline static spin(move: i32): i32 {
    return move >> 15;
  }
}
