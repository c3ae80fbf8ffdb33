// The potential of Erdős and Selfridge: the sum of 2 ** -lack over a side's windows. A blocker who always takes
// the weightiest cell never lets it grow, and a finished line alone would weigh 1. In misère the side itself
// keeps it from growing, by taking the lightest cell.

import { LINES, Line } from './lines';
import { Windows } from './patterns';
import { connect, LONGEST_SIDE } from './rules';

export const WHOLE = 1 << LONGEST_SIDE;
export const HALF = WHOLE >> 1;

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

/** Counts only the windows that this many moves could fill. */
export function isPotentialBelow(limit: i32, side: i32, moves: i32): bool {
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
      if (lack > moves || !Windows.isLive(window, own, open)) continue;
      limit -= WHOLE >> lack;
      if (limit <= 0) return false;
    }
  }
  return true;
}
