// What the evaluation reads beside its patterns. All of it depends on the legal moves, so it is worked out afresh.
//
// A row or column of the board is read twice, once with each side's legal moves marked on it. Its code is two
// bytes: the discs of the side to move, and the other side's, with a marked square set in both.
//   . X O O * . . .      0 1 0 0 1 0 0 0      X is to move, and can play at *
//                        0 0 1 1 1 0 0 0

import { BESIDE_CORNERS, Bits } from './bitboard';

/** A line is the edge, or one, two or three squares in from it. */
export const LINE_KINDS = 4;
export const LINE_CODES = 1 << 16;
/** A line with no moves marked on it is a number in base 3, as a pattern is. */
export const PLAIN_LINE_CODES = 6561;
export const MOBILITY_CODES = 16 * 8 * 8;
export const QUADRANT_CODES = 17 * 4;

// V8 builds a vector constant anew at each use, which takes longer than loading it.
// biome-ignore format: one vector a line
const MASKS = memory.data<u64>([
  0x00aa00aa00aa00aa, 0x00aa00aa00aa00aa,
  0x0000cccc0000cccc, 0x0000cccc0000cccc,
  0x00000000f0f0f0f0, 0x00000000f0f0f0f0,
  0x0f0f0f0f0f0f0f0f, 0xf0f0f0f0f0f0f0f0,
], 16);
const QUADRANT_MASKS = MASKS + 48;
/** For each byte, its bits read as digits in base 3, and its bits in reverse. */
const TERNARY = memory.data(256 * 2, 2);
const REVERSED = memory.data(256);

export class Lines {
  /** One side's discs twice: with the moves of the side to move, and with the other side's. */
  @inline static marked(discs: u64, moves: u64, replies: u64): v128 {
    return i64x2(discs | moves, discs | replies);
  }

  /** Turns the columns of both boards into rows. */
  @inline static transpose(boards: v128): v128 {
    return Lines.swap(Lines.swap(Lines.swap(boards, 7, MASKS), 14, MASKS + 16), 28, MASKS + 32);
  }

  @inline private static swap(boards: v128, distance: i32, mask: usize): v128 {
    const changes = v128.and(v128.xor(boards, i64x2.shr_u(boards, distance)), v128.load(mask));
    return v128.xor(v128.xor(boards, changes), i64x2.shl(changes, distance));
  }

  /** The codes of the eight rows, with the moves of the side to move. */
  @inline static withMoves(own: v128, opponent: v128): v128 {
    return i8x16.shuffle(own, opponent, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  }

  @inline static withReplies(own: v128, opponent: v128): v128 {
    return i8x16.shuffle(own, opponent, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  }

  /** The code of the same line without its marks. */
  @inline static plain(code: i32): i32 {
    const empty = PLAIN_LINE_CODES / 2;
    return empty + <i32>load<u16>(TERNARY + (code >> 8) * 2) - <i32>load<u16>(TERNARY + (code & 0xff) * 2);
  }

  @inline static mirror(code: i32): i32 {
    return ((<i32>load<u8>(REVERSED + (code >> 8))) << 8) | load<u8>(REVERSED + (code & 0xff));
  }
}

export class Counts {
  /** By safe moves, moves beside a corner, and moves that the other side does not have. */
  @inline static mobility(moves: u64, otherMoves: u64): i32 {
    const safe = min(Bits.count(moves & ~BESIDE_CORNERS), 15);
    const risky = min(Bits.count(moves & BESIDE_CORNERS), 7);
    const reserved = min(Bits.count(moves & ~otherMoves & ~BESIDE_CORNERS), 7);
    return (safe << 6) | (risky << 3) | reserved;
  }

  /** A code for each quadrant: by its empty squares, and which sides can move into it. */
  @inline static quadrants(empty: u64, moves: u64, replies: u64): v128 {
    const masks = v128.load(QUADRANT_MASKS);
    const byByte = i8x16.popcnt(v128.and(i64x2.splat(empty), masks));
    const counts = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(byByte));
    const one = i32x4.splat(1);
    const canMove = i32x4.min_u(v128.and(i64x2.splat(moves), masks), one);
    const canReply = i32x4.min_u(v128.and(i64x2.splat(replies), masks), one);
    return v128.or(v128.or(i32x4.shl(counts, 2), i32x4.shl(canMove, 1)), canReply);
  }
}

export function prepareFeatures(): void {
  for (let byte = 1; byte < 256; byte++) {
    store<u16>(TERNARY + byte * 2, 3 * load<u16>(TERNARY + (byte >> 1) * 2) + <u16>(byte & 1));
    store<u8>(REVERSED + byte, (load<u8>(REVERSED + (byte >> 1)) >> 1) | <u8>(byte << 7));
  }
}
