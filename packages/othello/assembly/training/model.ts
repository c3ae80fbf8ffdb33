// The weights while they are being fitted, by stochastic gradient descent on the squared error. A row holds
// its eight lanes in discs, and then how much evidence each lane has had: a lane's steps shrink as that grows.

import { Bits, BOTTOM_LEFT, BOTTOM_RIGHT, Board, SQUARES, TOP_LEFT, TOP_RIGHT } from '../bitboard';
import {
  FOE_MOBILITY,
  LANES,
  OWN_MOBILITY,
  QUADRANTS,
  ROWS,
  Rows,
  SHARES,
  STAGE_LANES,
  TWINS,
  WEIGHT_UNIT,
  WEIGHTS,
  WHOLE_SHARE,
} from '../evaluation';
import { CODES_BYTES, Codes, PATTERNS } from '../patterns';

const ROW_BYTES = 64;
const EVIDENCE = 32;
export const MODEL_BYTES = ROWS * ROW_BYTES;
export const MODEL = memory.data(MODEL_BYTES, 64);

const SELECTED = PATTERNS + 6;
/** A lane's step has shrunk by the root of 2 after this many samples. */
const SETTLING_SAMPLES: f32 = 30;
/** What a stage learns, the next stage learns this much of: rare rows borrow from their neighbours. */
const STAGE_LIKENESS: f32 = 0.7;
/** Parity matters less than stage, so it is learned more slowly. */
const PARITY_PACE: f32 = 0.15;
/** Larger errors are mostly blunders found later in the game, and count only as this many discs. */
const LARGEST_ERROR: f32 = 16;
const LARGEST_WEIGHT = <f32>127 / <f32>WEIGHT_UNIT;

/** For each number of empty squares: each lane's share of the estimate, then its share of a correction. */
const BLENDS = memory.data((SQUARES + 1) * 64, 16);
const CODES = memory.data(CODES_BYTES, 16);
const SELECTION = memory.data(SELECTED * 4, 4);

export function prepareModel(): void {
  for (let empties = 0; empties <= SQUARES; empties++) {
    const blend = BLENDS + empties * 64;
    for (let lane = 0; lane < LANES; lane++) {
      store<f32>(blend + lane * 4, <f32>load<i16>(SHARES + empties * 16 + lane * 2) / <f32>WHOLE_SHARE);
    }
    for (let lane = 0; lane < LANES; lane++) {
      let pull: f32 = 0;
      for (let other = 0; other < LANES; other++)
        pull += likeness(lane, other) * load<f32>(blend + other * 4);
      store<f32>(blend + lane * 4, pull, 32);
    }
  }
}

function likeness(lane: i32, other: i32): f32 {
  const isParity = lane >= STAGE_LANES;
  if (isParity !== other >= STAGE_LANES) return 0;
  let value: f32 = isParity ? PARITY_PACE : 1;
  for (let gap = abs(lane - other); gap > 0; gap--) value *= STAGE_LIKENESS;
  return value;
}

function choose(index: i32, row: i32): void {
  store<usize>(SELECTION + index * 4, MODEL + load<i32>(TWINS + row * 4) * ROW_BYTES);
}

function selectRows(own: u64, foe: u64): void {
  Codes.read(CODES, own, foe);
  for (let pattern = 0; pattern < PATTERNS; pattern++) choose(pattern, Codes.row(CODES, pattern));
  const moves = Board.moves(own, foe);
  const replies = Board.moves(foe, own);
  const empty = ~(own | foe);
  choose(PATTERNS, OWN_MOBILITY + Rows.mobility(moves, replies));
  choose(PATTERNS + 1, FOE_MOBILITY + Rows.mobility(replies, moves));
  choose(PATTERNS + 2, QUADRANTS + Rows.quadrant(TOP_LEFT, empty, moves, replies));
  choose(PATTERNS + 3, QUADRANTS + Rows.quadrant(TOP_RIGHT, empty, moves, replies));
  choose(PATTERNS + 4, QUADRANTS + Rows.quadrant(BOTTOM_LEFT, empty, moves, replies));
  choose(PATTERNS + 5, QUADRANTS + Rows.quadrant(BOTTOM_RIGHT, empty, moves, replies));
}

function predict(blend: usize): f32 {
  let low = f32x4.splat(0);
  let high = low;
  for (let index = 0; index < SELECTED; index++) {
    const row = load<usize>(SELECTION + index * 4);
    low = f32x4.add(low, v128.load(row));
    high = f32x4.add(high, v128.load(row, 16));
  }
  const parts = f32x4.add(f32x4.mul(low, v128.load(blend)), f32x4.mul(high, v128.load(blend, 16)));
  return (
    f32x4.extract_lane(parts, 0) +
    f32x4.extract_lane(parts, 1) +
    f32x4.extract_lane(parts, 2) +
    f32x4.extract_lane(parts, 3)
  );
}

/** Moves four lanes of every selected row. */
function correct(firstLane: i32, blend: usize, step: f32): void {
  const pull = v128.load(blend + firstLane * 4, 32);
  const change = f32x4.mul(pull, f32x4.splat(step));
  const gained = f32x4.mul(f32x4.mul(pull, pull), f32x4.splat(1 / SETTLING_SAMPLES));
  for (let index = 0; index < SELECTED; index++) {
    const lanes = load<usize>(SELECTION + index * 4) + firstLane * 4;
    const evidence = f32x4.add(v128.load(lanes, EVIDENCE), gained);
    const moved = f32x4.add(
      v128.load(lanes),
      f32x4.div(change, f32x4.sqrt(f32x4.add(evidence, f32x4.splat(1)))),
    );
    v128.store(lanes, f32x4.max(f32x4.splat(-LARGEST_WEIGHT), f32x4.min(f32x4.splat(LARGEST_WEIGHT), moved)));
    v128.store(lanes, evidence, EVIDENCE);
  }
}

/** Takes one step towards a sample's target, and returns the error before it, in discs. */
export function learn(sample: usize, rate: f32): f32 {
  const own = load<u64>(sample);
  const foe = load<u64>(sample, 8);
  selectRows(own, foe);
  const blend = BLENDS + Bits.count(~(own | foe)) * 64;
  const error = load<f32>(sample, 16) - predict(blend);
  const step = rate * max(-LARGEST_ERROR, min(LARGEST_ERROR, error));
  correct(0, blend, step);
  correct(4, blend, step);
  return error;
}

/** Rounds the model into the weights that the search uses. */
export function publishModel(): void {
  for (let row = 0; row < ROWS; row++) {
    const lanes = MODEL + load<i32>(TWINS + row * 4) * ROW_BYTES;
    for (let lane = 0; lane < LANES; lane++) {
      store<i8>(WEIGHTS + row * LANES + lane, <i32>nearest(load<f32>(lanes + lane * 4) * <f32>WEIGHT_UNIT));
    }
  }
}
