// The table of weights, and the reader of its file, which tools/weights-file.ts writes and
// docs/othello-engine.md describes. A row is eight signed bytes, its "lanes".

import {
  LINE_CODES,
  LINE_KINDS,
  Lines,
  MOBILITY_CODES,
  PLAIN_LINE_CODES,
  prepareFeatures,
  QUADRANT_CODES,
} from './features';
import { PATTERN_ROWS, preparePatterns } from './patterns';

export const LANES = 8;
export const STAGE_LANES = 6;
/** Weights are in eighths of a disc. */
export const WEIGHT_UNIT = 8;

// The first row of each feature, after the patterns' rows.
export const OWN_MOBILITY = PATTERN_ROWS;
export const OPPONENT_MOBILITY = OWN_MOBILITY + MOBILITY_CODES;
export const QUADRANTS = OPPONENT_MOBILITY + MOBILITY_CODES;
export const PLAIN_LINES = QUADRANTS + QUADRANT_CODES;
export const LINES_WITH_MOVES = PLAIN_LINES + LINE_KINDS * PLAIN_LINE_CODES;
export const LINES_WITH_REPLIES = LINES_WITH_MOVES + LINE_KINDS * LINE_CODES;
export const ROWS = LINES_WITH_REPLIES + LINE_KINDS * LINE_CODES;

export const WEIGHTS = memory.data(ROWS * LANES, 64);
/** For each row, how many rows before it is its mirror image, whose weights it shares; 0 if none is. */
export const TWINS = memory.data(ROWS * 2, 2);

export class Twin {
  /** The first row with the same weights by symmetry; often the row itself. */
  @inline static of(row: i32): i32 {
    return row - <i32>load<u16>(TWINS + row * 2);
  }
}

export function prepareWeights(): void {
  preparePatterns(TWINS);
  prepareFeatures();
  const marked = TWINS + LINES_WITH_MOVES * 2;
  const plain = TWINS + PLAIN_LINES * 2;
  for (let code = 0; code < LINE_CODES; code++) {
    const mirror = Lines.mirror(code);
    store<u16>(marked + code * 2, max(0, code - mirror));
    store<u16>(plain + Lines.plain(code) * 2, max(0, Lines.plain(code) - Lines.plain(mirror)));
  }
  for (let kind = 1; kind < 2 * LINE_KINDS; kind++) {
    memory.copy(marked + kind * LINE_CODES * 2, marked, LINE_CODES * 2);
    if (kind < LINE_KINDS) memory.copy(plain + kind * PLAIN_LINE_CODES * 2, plain, PLAIN_LINE_CODES * 2);
  }
}

/**
 * A line's plain row holds what is true whatever its marks, which rare codes could not learn on their own.
 * Adding it to the marked rows once spares the search from reading it.
 */
export function mergePlainLines(): void {
  for (let kind = 0; kind < LINE_KINDS; kind++) {
    const plain = WEIGHTS + (PLAIN_LINES + kind * PLAIN_LINE_CODES) * LANES;
    let marked = WEIGHTS + (LINES_WITH_MOVES + kind * LINE_CODES) * LANES;
    for (let code = 0; code < LINE_CODES; code++, marked += LANES) {
      const sum = i8x16.add_sat_s(
        v128.load64_zero(marked),
        v128.load64_zero(plain + Lines.plain(code) * LANES),
      );
      v128.store64_lane(marked, sum, 0);
    }
  }
}

let file: usize = 0;
let bitsRead: usize = 0;

/** The next whole number above 0, in Elias's gamma code. */
function readRank(): i32 {
  const bits = load<u64>(file + (bitsRead >> 3)) >> (bitsRead & 7);
  const width = <i32>ctz(bits);
  bitsRead += 2 * width + 1;
  return (1 << width) | (<i32>(bits >> (width + 1)) & ((1 << width) - 1));
}

function readLanes(): u64 {
  let lanes: u64 = 0;
  for (let lane = 0, weight = 0; lane < LANES; lane++) {
    const rank = readRank();
    weight = (lane === STAGE_LANES ? 0 : weight) + (rank & 1 ? -(rank >> 1) : rank >> 1);
    lanes |= (<u64>(weight & 0xff)) << (8 * lane);
  }
  return lanes;
}

/** Fills the table, which must still be all zeros. */
export function unpackWeights(start: usize): void {
  file = start;
  bitsRead = 0;
  let untilNext = readRank();
  for (let row = 0; row < ROWS; row++) {
    const twin = Twin.of(row);
    if (twin < row) {
      store<u64>(WEIGHTS + row * LANES, load<u64>(WEIGHTS + twin * LANES));
    } else if (--untilNext === 0) {
      store<u64>(WEIGHTS + row * LANES, readLanes());
      untilNext = readRank();
    }
  }
}
