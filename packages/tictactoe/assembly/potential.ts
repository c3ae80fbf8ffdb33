// The potential of Erdős and Selfridge: the sum of 2 ** -lack over a side's windows. A blocker who always takes
// the weightiest cell never lets it grow, and a finished line alone would weigh 1. In misère the side itself
// keeps it from growing, by taking the lightest cell.

import { LINES, Line } from './lines';
import { Windows } from './patterns';
import { CELLS, cols, connect, isExactFor, MAX_SIDE, ROW_CELLS, rows } from './rules';

export const WHOLE = 1 << MAX_SIDE;
export const HALF = WHOLE >> 1;

const cellWeights = memory.data(4 * CELLS, 16);

/** The lines that are long enough for a window, a byte each. */
const longLines = memory.data(LINES);
let longLineCount = 0;

export function findLongLines(): void {
  longLineCount = 0;
  for (let line = 0; line < LINES; line++) {
    if (<i32>popcnt(Line.open(line, 0) | Line.open(line, 1)) >= connect)
      store<u8>(longLines + longLineCount++, line);
  }
}

/** The potential, up to `limit`. It counts only the windows that this many moves could fill, and weighs their cells. */
export function weighWindows(side: i32, moves: i32, limit: i32): i32 {
  for (let cell = 0; cell < rows * ROW_CELLS; cell += ROW_CELLS) {
    for (let col = 0; col < cols; col += 4) v128.store(cellWeights + 4 * (cell + col), i32x4.splat(0));
  }
  let potential = 0;
  for (let index = 0; index < longLineCount; index++) {
    const line = <i32>load<u8>(longLines + index);
    const own = Line.own(line, side);
    if (<i32>popcnt(own) + moves < connect) continue;
    const open = Line.open(line, side);
    let starts = open;
    for (let length = 1; length < connect; length++) starts &= starts >> 1;
    for (; starts; starts &= starts - 1) {
      const window = Windows.at(<i32>ctz(starts));
      const lack = <i32>popcnt(window & ~own);
      if (lack > moves || !Windows.isLive(window, own, open, isExactFor(side))) continue;
      const weight = WHOLE >> lack;
      potential += weight;
      if (potential >= limit) return limit;
      for (let gaps = window & ~own; gaps; gaps &= gaps - 1) {
        const slot = cellWeights + 4 * Line.cell(line, <i32>ctz(gaps));
        store<i32>(slot, load<i32>(slot) + weight);
      }
    }
  }
  return potential;
}

/** A cell's part in the potential that was last weighed. */
export function cellWeight(cell: i32): i32 {
  return load<i32>(cellWeights + 4 * cell);
}
