// A position selects 52 rows of weights: 46 by its patterns, 2 by mobility and 4 by quadrant. A row is eight
// signed bytes, its "lanes". Six give its worth at six stages of the game, and two what the parity of the
// empty squares adds. The rows are summed as vectors, and the lanes are then blended by the number of empty
// squares, so one table serves every stage and the estimate has no steps between stages.

import {
  BESIDE_CORNERS,
  Bits,
  BOTTOM_LEFT,
  BOTTOM_RIGHT,
  Board,
  SQUARES,
  TOP_LEFT,
  TOP_RIGHT,
} from './bitboard';
import { Codes, PATTERN_ROWS, preparePatterns } from './patterns';

/** Estimates are in 128ths of a disc. */
export const DISC = 128;
export const INFINITE = (SQUARES + 1) * DISC;
const LARGEST_ESTIMATE = SQUARES * DISC - 1;

export const LANES = 8;
export const STAGE_LANES = 6;
/** Weights are in eighths of a disc, and the shares that blend them in 128ths. */
export const WEIGHT_UNIT = 8;
export const WHOLE_SHARE = 128;

const MOBILITY_ROWS = 16 * 8 * 8;
const QUADRANT_ROWS = 17 * 4;
export const OWN_MOBILITY = PATTERN_ROWS;
export const FOE_MOBILITY = OWN_MOBILITY + MOBILITY_ROWS;
export const QUADRANTS = FOE_MOBILITY + MOBILITY_ROWS;
export const ROWS = QUADRANTS + QUADRANT_ROWS;

export const WEIGHTS = memory.data(ROWS * LANES, 64);
/** For each row, the row that holds the same weights by symmetry and comes first; often itself. */
export const TWINS = memory.data(ROWS * 4, 4);
/** For each number of empty squares, the share of each lane. */
export const SHARES = memory.data((SQUARES + 1) * 16, 16);
/** The number of empty squares at which each stage lane stands alone. */
const STAGES = memory.data<u8>([4, 12, 20, 29, 39, 52]);
const LATE_PARITY = 8;
const EARLY_PARITY = 26;

export class Rows {
  /** By safe moves, moves beside a corner, and moves that the other side does not have. */
  @inline static mobility(moves: u64, otherMoves: u64): i32 {
    const safe = min(Bits.count(moves & ~BESIDE_CORNERS), 15);
    const risky = min(Bits.count(moves & BESIDE_CORNERS), 7);
    const reserved = min(Bits.count(moves & ~otherMoves & ~BESIDE_CORNERS), 7);
    return (safe << 6) | (risky << 3) | reserved;
  }

  /** By its empty squares, and which sides can move into it. */
  @inline static quadrant(quadrant: u64, empty: u64, moves: u64, replies: u64): i32 {
    const access = (i32((moves & quadrant) !== 0) << 1) | i32((replies & quadrant) !== 0);
    return (Bits.count(empty & quadrant) << 2) | access;
  }
}

class Sum {
  @inline static row(firstRow: i32, row: i32): v128 {
    return v128.load8x8_s(WEIGHTS + firstRow * LANES + ((<usize>row) << 3));
  }

  @inline static two(codes: usize, pattern: i32, firstRow: i32): v128 {
    const pair = load<u32>(codes + pattern * 2);
    return i16x8.add(Sum.row(firstRow, pair & 0xffff), Sum.row(firstRow, pair >> 16));
  }

  @inline static four(codes: usize, pattern: i32, firstRow: i32): v128 {
    return i16x8.add(Sum.two(codes, pattern, firstRow), Sum.two(codes, pattern + 2, firstRow));
  }

  /** Written out, shape by shape, so that every offset is a constant. */
  @inline static patterns(codes: usize): v128 {
    const shortShapes = 3 * 59049 + 19683;
    const diagonals = shortShapes + 3 * 6561;
    let sum = i16x8.add(Sum.four(codes, 0, 0), Sum.four(codes, 4, 0));
    sum = i16x8.add(sum, Sum.four(codes, 8, 59049));
    sum = i16x8.add(sum, Sum.four(codes, 12, 2 * 59049));
    sum = i16x8.add(sum, Sum.four(codes, 16, 3 * 59049));
    sum = i16x8.add(sum, Sum.four(codes, 20, shortShapes));
    sum = i16x8.add(sum, Sum.four(codes, 24, shortShapes + 6561));
    sum = i16x8.add(sum, Sum.four(codes, 28, shortShapes + 2 * 6561));
    sum = i16x8.add(sum, Sum.two(codes, 32, diagonals));
    sum = i16x8.add(sum, Sum.four(codes, 34, diagonals + 6561));
    sum = i16x8.add(sum, Sum.four(codes, 38, diagonals + 6561 + 2187));
    return i16x8.add(sum, Sum.four(codes, 42, diagonals + 6561 + 2187 + 729));
  }
}

/** The expected final disc difference for the side to move. It is exact when the game is over. */
export function evaluate(codes: usize, own: u64, foe: u64): i32 {
  let sum = Sum.patterns(codes);
  const moves = Board.moves(own, foe);
  const replies = Board.moves(foe, own);
  if (!moves) return replies ? -evaluate(Codes.pass(codes), foe, own) : Board.finalScore(own, foe) * DISC;

  const empty = ~(own | foe);
  sum = i16x8.add(sum, Sum.row(OWN_MOBILITY, Rows.mobility(moves, replies)));
  sum = i16x8.add(sum, Sum.row(FOE_MOBILITY, Rows.mobility(replies, moves)));
  sum = i16x8.add(sum, Sum.row(QUADRANTS, Rows.quadrant(TOP_LEFT, empty, moves, replies)));
  sum = i16x8.add(sum, Sum.row(QUADRANTS, Rows.quadrant(TOP_RIGHT, empty, moves, replies)));
  sum = i16x8.add(sum, Sum.row(QUADRANTS, Rows.quadrant(BOTTOM_LEFT, empty, moves, replies)));
  sum = i16x8.add(sum, Sum.row(QUADRANTS, Rows.quadrant(BOTTOM_RIGHT, empty, moves, replies)));

  const parts = i32x4.dot_i16x8_s(sum, v128.load((<usize>Bits.count(empty)) << 4, SHARES));
  const total =
    i32x4.extract_lane(parts, 0) +
    i32x4.extract_lane(parts, 1) +
    i32x4.extract_lane(parts, 2) +
    i32x4.extract_lane(parts, 3);
  return max(-LARGEST_ESTIMATE, min(LARGEST_ESTIMATE, total / ((WEIGHT_UNIT * WHOLE_SHARE) / DISC)));
}

/** Rises from nothing at `from` to a whole share at `to`. */
function ramp(empties: i32, from: i32, to: i32): i32 {
  return max(0, min(WHOLE_SHARE, ((empties - from) * WHOLE_SHARE) / (to - from)));
}

function stageRamp(empties: i32, lane: i32): i32 {
  if (lane === 0) return WHOLE_SHARE;
  if (lane === STAGE_LANES) return 0;
  return ramp(empties, load<u8>(STAGES + lane - 1), load<u8>(STAGES + lane));
}

export function prepareEvaluation(): void {
  preparePatterns(TWINS);
  for (let row = PATTERN_ROWS; row < ROWS; row++) store<i32>(TWINS + row * 4, row);

  for (let empties = 0; empties <= SQUARES; empties++) {
    const shares = SHARES + empties * 16;
    for (let lane = 0; lane < STAGE_LANES; lane++) {
      store<i16>(shares + lane * 2, stageRamp(empties, lane) - stageRamp(empties, lane + 1));
    }
    const sign = empties & 1 ? 1 : -1;
    const early = ramp(empties, LATE_PARITY, EARLY_PARITY);
    store<i16>(shares, sign * (WHOLE_SHARE - early), 2 * STAGE_LANES);
    store<i16>(shares, sign * (early - ramp(empties, EARLY_PARITY, SQUARES)), 2 * STAGE_LANES + 2);
  }
}
