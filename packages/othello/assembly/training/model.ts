// The weights while they are being fitted, by stochastic gradient descent on the squared error. A row holds its
// eight lanes in discs, and then each lane's pace: its steps shrink with the square root of its evidence.

import { Bits, Board, SQUARES } from '../bitboard';
import { SHARES, WHOLE_SHARE } from '../evaluation';
import { Counts, LINE_CODES, Lines, PLAIN_LINE_CODES } from '../features';
import { CODES_BYTES, Codes, PATTERNS } from '../patterns';
import {
  LANES,
  LINES_WITH_MOVES,
  LINES_WITH_REPLIES,
  OPPONENT_MOBILITY,
  OWN_MOBILITY,
  PLAIN_LINES,
  QUADRANTS,
  ROWS,
  STAGE_LANES,
  Twin,
  WEIGHT_UNIT,
  WEIGHTS,
} from '../weights';

const ROW_BYTES = 64;
const PACES = 32;
const MODEL = memory.data(ROWS * ROW_BYTES, 64);

/** The patterns, three readings of each row and column, mobility and quadrants. */
const SELECTED = PATTERNS + 3 * 16 + 2 + 4;
/** A lane's step has shrunk by the root of 2 after this many samples. */
const SETTLING_SAMPLES: f32 = 30;
/** What a stage learns, the next stage learns this much of: rare rows borrow from their neighbours. */
const STAGE_LIKENESS: f32 = 0.7;
/** Parity matters less than stage, so it is learned more slowly. */
const PARITY_PACE: f32 = 0.15;
/** Larger errors are mostly blunders found later in the game, and count only as this many discs. */
const MAX_ERROR: f32 = 16;
const MAX_WEIGHT = <f32>127 / <f32>WEIGHT_UNIT;

/** For each number of empty squares: each lane's share of the estimate, then its share of a correction. */
const BLENDS = memory.data((SQUARES + 1) * 64, 16);
const CODES = memory.data(CODES_BYTES, 16);
const VECTORS = memory.data(32, 16);
const SELECTION = memory.data(SELECTED * 4, 4);
const SELECTION_END = SELECTION + SELECTED * 4;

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

class Selection {
  /** Returns the selection's new end. */
  @inline static add(end: usize, row: i32): usize {
    store<usize>(end, MODEL + Twin.of(row) * ROW_BYTES);
    return end + 4;
  }
}

function selectLines(end: usize, own: v128, opponent: v128): usize {
  v128.store(VECTORS, Lines.withMoves(own, opponent));
  v128.store(VECTORS + 16, Lines.withReplies(own, opponent));
  for (let line = 0; line < 8; line++) {
    const kind = min(line, 7 - line);
    const code = <i32>load<u16>(VECTORS + line * 2);
    end = Selection.add(end, PLAIN_LINES + kind * PLAIN_LINE_CODES + Lines.plain(code));
    end = Selection.add(end, LINES_WITH_MOVES + kind * LINE_CODES + code);
    end = Selection.add(end, LINES_WITH_REPLIES + kind * LINE_CODES + load<u16>(VECTORS + 16 + line * 2));
  }
  return end;
}

/** Lists the sample's rows, and returns its blend. */
function selectRows(sample: usize): usize {
  const own = load<u64>(sample);
  const opponent = load<u64>(sample, 8);
  let end = SELECTION;
  Codes.read(CODES, own, opponent);
  for (let pattern = 0; pattern < PATTERNS; pattern++) end = Selection.add(end, Codes.row(CODES, pattern));
  const moves = Board.moves(own, opponent);
  const replies = Board.moves(opponent, own);
  const ownRows = Lines.marked(own, moves, replies);
  const opponentRows = Lines.marked(opponent, moves, replies);
  end = selectLines(end, ownRows, opponentRows);
  end = selectLines(end, Lines.transpose(ownRows), Lines.transpose(opponentRows));
  end = Selection.add(end, OWN_MOBILITY + Counts.mobility(moves, replies));
  end = Selection.add(end, OPPONENT_MOBILITY + Counts.mobility(replies, moves));
  v128.store(VECTORS, Counts.quadrants(~(own | opponent), moves, replies));
  for (let index = 0; index < 4; index++)
    end = Selection.add(end, QUADRANTS + load<i32>(VECTORS + index * 4));
  return BLENDS + Bits.count(~(own | opponent)) * 64;
}

function predict(blend: usize): f32 {
  let low = f32x4.splat(0);
  let high = low;
  for (let selected = SELECTION; selected < SELECTION_END; selected += 4) {
    const row = load<usize>(selected);
    low = f32x4.add(low, v128.load(row));
    high = f32x4.add(high, v128.load(row + 16));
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
  const slowing = f32x4.mul(f32x4.mul(pull, pull), f32x4.splat(0.5 / SETTLING_SAMPLES));
  const highest = f32x4.splat(MAX_WEIGHT);
  const lowest = f32x4.neg(highest);
  for (let selected = SELECTION; selected < SELECTION_END; selected += 4) {
    const lanes = load<usize>(selected) + firstLane * 4;
    const pace = v128.load(lanes + PACES);
    const moved = f32x4.add(v128.load(lanes), f32x4.mul(change, pace));
    v128.store(lanes, f32x4.max(lowest, f32x4.min(highest, moved)));
    // The derivative of 1 / sqrt(evidence), which spares the root.
    v128.store(lanes + PACES, f32x4.sub(pace, f32x4.mul(f32x4.mul(pace, pace), f32x4.mul(pace, slowing))));
  }
}

/** Takes one step towards a sample's target, and returns the error before it, in discs. */
export function learn(sample: usize, rate: f32): f32 {
  const blend = selectRows(sample);
  const error = load<f32>(sample, 16) - predict(blend);
  const step = rate * max(-MAX_ERROR, min(MAX_ERROR, error));
  correct(0, blend, step);
  correct(4, blend, step);
  return error;
}

/** Slows the sample's rows as if they had learned from it `times` over. */
export function addEvidence(sample: usize, times: f32): void {
  const blend = selectRows(sample);
  const one = f32x4.splat(1);
  for (let offset = 0; offset < PACES; offset += 16) {
    const pull = v128.load(blend + offset, 32);
    const gained = f32x4.mul(f32x4.mul(pull, pull), f32x4.splat(times / SETTLING_SAMPLES));
    for (let selected = SELECTION; selected < SELECTION_END; selected += 4) {
      const paces = load<usize>(selected) + PACES + offset;
      const pace = v128.load(paces);
      v128.store(
        paces,
        f32x4.div(pace, f32x4.sqrt(f32x4.add(one, f32x4.mul(gained, f32x4.mul(pace, pace))))),
      );
    }
  }
}

/** Starts the model from the table of weights, with no evidence. */
export function modelFromWeights(): void {
  for (let row = 0; row < ROWS; row++) {
    if (Twin.of(row) < row) continue;
    for (let lane = 0; lane < LANES; lane++) {
      const address = MODEL + row * ROW_BYTES + lane * 4;
      store<f32>(address, <f32>load<i8>(WEIGHTS + row * LANES + lane) / <f32>WEIGHT_UNIT);
      store<f32>(address, 1, PACES);
    }
  }
}

function round(lanes: usize): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(lanes), f32x4.splat(<f32>WEIGHT_UNIT))));
}

/** Rounds the model into the table of weights, as its file holds them. */
export function weightsFromModel(): void {
  for (let row = 0; row < ROWS; row++) {
    const lanes = MODEL + Twin.of(row) * ROW_BYTES;
    const words = i16x8.narrow_i32x4_s(round(lanes), round(lanes + 16));
    v128.store64_lane(WEIGHTS + row * LANES, i8x16.narrow_i16x8_s(words, words), 0);
  }
}
