// A position selects 76 rows of weights: 38 by its patterns, 32 by its rows and columns, 2 by mobility and 4 by
// quadrant. Six of a row's lanes give its worth at six stages of the game, and two what the parity of the
// empty squares adds. The rows are summed as vectors, and the lanes are then blended by the number of empty
// squares, so one table serves every stage and the estimate has no steps between stages.

import { Bits, Board, SQUARES } from './bitboard';
import { Clock } from './clock';
import { Counts, LINE_CODES, Lines } from './features';
import {
  CORNER_2X5,
  CORNER_3X3,
  Codes,
  DIAGONAL_6,
  DIAGONAL_7,
  DIAGONAL_8,
  EDGE,
  EDGE_MIDDLE,
  SHORT_DIAGONALS,
  TRIANGLE,
} from './patterns';
import {
  LANES,
  LINES_WITH_MOVES,
  LINES_WITH_REPLIES,
  OPPONENT_MOBILITY,
  OWN_MOBILITY,
  QUADRANTS,
  STAGE_LANES,
  WEIGHT_UNIT,
  WEIGHTS,
} from './weights';
import { EVALUATION_CACHE, EVALUATION_CACHE_BYTES, workspace } from './workspace';

/** Estimates are in 128ths of a disc. */
export const DISC = 128;
export const INFINITE = (SQUARES + 1) * DISC;
/** The largest score is kept for games that are over. */
export const MAX_ESTIMATE = SQUARES * DISC - 1;

/** The shares that blend the lanes are in 128ths. */
export const WHOLE_SHARE = 128;
/** For each number of empty squares, the share of each lane. */
export const SHARES = memory.data((SQUARES + 1) * 16, 16);
/** The number of empty squares at which each stage lane stands alone. */
const STAGES = memory.data<u8>([4, 12, 20, 29, 39, 52]);
const LATE_PARITY = 8;
const EARLY_PARITY = 26;

/** Written now and then, and never read: V8 puts each addition off until its result is stored, and runs out of registers. */
export let partialSum = i16x8.splat(0);

// Written out, so that every lane and every first row is a constant.
class Sum {
  @inline static row(firstRow: i32, code: i32): v128 {
    return v128.load8x8_s(WEIGHTS + firstRow * LANES + ((<usize>code) << 3));
  }

  @inline static two(firstRow: i32, a: i32, b: i32): v128 {
    return i16x8.add(Sum.row(firstRow, a), Sum.row(firstRow, b));
  }

  /** Adds the rows of eight codes: the first four of one shape, and the others of another. */
  @inline static patterns(sum: v128, codes: v128, first: i32, second: i32): v128 {
    sum = i16x8.add(sum, Sum.two(first, i16x8.extract_lane_u(codes, 0), i16x8.extract_lane_u(codes, 1)));
    sum = i16x8.add(sum, Sum.two(first, i16x8.extract_lane_u(codes, 2), i16x8.extract_lane_u(codes, 3)));
    sum = i16x8.add(sum, Sum.two(second, i16x8.extract_lane_u(codes, 4), i16x8.extract_lane_u(codes, 5)));
    return i16x8.add(sum, Sum.two(second, i16x8.extract_lane_u(codes, 6), i16x8.extract_lane_u(codes, 7)));
  }

  @inline static lastPatterns(sum: v128, codes: v128): v128 {
    sum = i16x8.add(sum, Sum.two(DIAGONAL_6, i16x8.extract_lane_u(codes, 0), i16x8.extract_lane_u(codes, 1)));
    sum = i16x8.add(sum, Sum.two(DIAGONAL_6, i16x8.extract_lane_u(codes, 2), i16x8.extract_lane_u(codes, 3)));
    return i16x8.add(
      sum,
      Sum.two(DIAGONAL_8, i16x8.extract_lane_u(codes, 4), i16x8.extract_lane_u(codes, 5)),
    );
  }

  /** Lines as far from opposite edges share their rows. */
  @inline static lines(sum: v128, codes: v128, edge: i32): v128 {
    const second = edge + LINE_CODES;
    const third = second + LINE_CODES;
    const fourth = third + LINE_CODES;
    sum = i16x8.add(sum, Sum.two(edge, i16x8.extract_lane_u(codes, 0), i16x8.extract_lane_u(codes, 7)));
    sum = i16x8.add(sum, Sum.two(second, i16x8.extract_lane_u(codes, 1), i16x8.extract_lane_u(codes, 6)));
    sum = i16x8.add(sum, Sum.two(third, i16x8.extract_lane_u(codes, 2), i16x8.extract_lane_u(codes, 5)));
    return i16x8.add(sum, Sum.two(fourth, i16x8.extract_lane_u(codes, 3), i16x8.extract_lane_u(codes, 4)));
  }

  @inline static bothReadings(sum: v128, own: v128, opponent: v128): v128 {
    sum = Sum.lines(sum, Lines.withMoves(own, opponent), LINES_WITH_MOVES);
    return Sum.lines(sum, Lines.withReplies(own, opponent), LINES_WITH_REPLIES);
  }

  @inline static quadrants(sum: v128, codes: v128): v128 {
    sum = i16x8.add(sum, Sum.two(QUADRANTS, i32x4.extract_lane(codes, 0), i32x4.extract_lane(codes, 1)));
    return i16x8.add(sum, Sum.two(QUADRANTS, i32x4.extract_lane(codes, 2), i32x4.extract_lane(codes, 3)));
  }
}

/** The expected final disc difference for the side to move. It is exact when the game is over. */
export function evaluate(codes: usize, own: u64, opponent: u64): i32 {
  let sum = Sum.patterns(i16x8.splat(0), v128.load(codes), CORNER_2X5, CORNER_2X5);
  sum = Sum.patterns(sum, v128.load(codes + 16), EDGE, TRIANGLE);
  partialSum = sum;
  sum = Sum.patterns(sum, v128.load(codes + 32), EDGE_MIDDLE, CORNER_3X3);
  sum = Sum.patterns(sum, v128.load(codes + 48), SHORT_DIAGONALS, DIAGONAL_7);
  sum = Sum.lastPatterns(sum, v128.load(codes + 64));
  partialSum = sum;

  const moves = Board.moves(own, opponent);
  const replies = Board.moves(opponent, own);
  if (!moves)
    return replies ? -evaluate(Codes.pass(codes), opponent, own) : Board.finalScore(own, opponent) * DISC;

  const ownRows = Lines.marked(own, moves, replies);
  const opponentRows = Lines.marked(opponent, moves, replies);
  sum = Sum.bothReadings(sum, ownRows, opponentRows);
  partialSum = sum;
  sum = Sum.bothReadings(sum, Lines.transpose(ownRows), Lines.transpose(opponentRows));
  const empty = ~(own | opponent);
  sum = Sum.quadrants(sum, Counts.quadrants(empty, moves, replies));
  sum = i16x8.add(sum, Sum.row(OWN_MOBILITY, Counts.mobility(moves, replies)));
  sum = i16x8.add(sum, Sum.row(OPPONENT_MOBILITY, Counts.mobility(replies, moves)));

  const parts = i32x4.dot_i16x8_s(sum, v128.load(SHARES + ((<usize>Bits.count(empty)) << 4)));
  const total =
    i32x4.extract_lane(parts, 0) +
    i32x4.extract_lane(parts, 1) +
    i32x4.extract_lane(parts, 2) +
    i32x4.extract_lane(parts, 3);
  return max(-MAX_ESTIMATE, min(MAX_ESTIMATE, total / ((WEIGHT_UNIT * WHOLE_SHARE) / DISC)));
}

/**
 * What a move is worth to its maker, by the evaluation of the position after it. Deepening meets most positions
 * again, so they are cached: a hash's top 16 bits choose the word, which holds the other 48 and the value.
 */
export function evaluateMove(codes: usize, own: u64, opponent: u64, square: i32, flips: u64): i32 {
  Clock.count();
  const mover = own | flips | Bits.of(square);
  const other = opponent ^ flips;
  const hash = Board.hash(other, mover);
  const slot = workspace + EVALUATION_CACHE + ((<usize>(hash >> 48)) << 3);
  const cached = load<u64>(slot) ^ (hash << 16);
  if (cached <= 0xffff) return <i16>cached;
  const value = -evaluate(Codes.play(codes, square, flips), other, mover);
  store<u64>(slot, (hash << 16) | (value & 0xffff));
  return value;
}

/** For when the weights have changed. */
export function clearEvaluationCache(): void {
  memory.fill(workspace + EVALUATION_CACHE, 0, EVALUATION_CACHE_BYTES);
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
