// Multi-ProbCut (Buro, 1997): when a shallow search lands far from a bound, a deep one very likely lands on the same
// side. How far is far comes from the standard error of the one as a forecast of the other.

import { SQUARES } from './bitboard';
import { DISC } from './evaluation';

/**
 * A search's `selectivity` is how many tenths of a standard error a shallow search must clear a bound by, to stand
 * in for the deep one. The highest means that it never does.
 */
export const FULL_WIDTH = 63;

/** The logarithm of the standard error is linear in these terms. tools/fit-probcut.ts prints the factors. */
function standardError(empties: i32, depth: i32, shallow: i32): f64 {
  const stage = <f64>empties / 30;
  return Math.exp(
    1.51 +
      -0.455 * stage +
      -0.048 * stage * stage +
      0.202 * Math.log(depth - shallow) +
      -0.153 * Math.log(1 + shallow) +
      (depth >= empties ? 0.142 : 0),
  );
}

/** By empty squares and depth: the errors of the evaluation and of the shallow search, as the margins at selectivity 16. */
const ERRORS = memory.data((SQUARES + 1) * (SQUARES + 1) * 4, 4);

export class ProbCut {
  /** About half as deep, and ending on the same side's move. */
  @inline static shallowDepth(empties: i32, depth: i32): i32 {
    if (depth >= empties) return 2 * ((empties - 6) >> 2) + (empties & 1);
    return 2 * (depth >> 2) + (depth & 1);
  }

  @inline private static errors(empties: i32, depth: i32): usize {
    return ERRORS + ((empties * (SQUARES + 1) + min(depth, empties)) << 2);
  }

  /**
   * How far from a bound the evaluation alone settles a search. The deeper that search, the more a mistake costs and
   * the less a shallow one adds, so the margin is wider than the error alone would make it.
   */
  @inline static staticMargin(empties: i32, depth: i32, selectivity: i32): i32 {
    return (<i32>load<u16>(ProbCut.errors(empties, depth)) * selectivity) >> 4;
  }

  @inline static shallowMargin(empties: i32, depth: i32, selectivity: i32): i32 {
    return (<i32>load<u16>(ProbCut.errors(empties, depth) + 2) * selectivity) >> 4;
  }
}

export function prepareProbCut(): void {
  const unit = (<f64>DISC * 16) / 10;
  for (let empties = 1; empties <= SQUARES; empties++) {
    for (let depth = 1; depth <= empties; depth++) {
      const errors = ERRORS + (empties * (SQUARES + 1) + depth) * 4;
      const shallow = max(0, min(depth - 1, ProbCut.shallowDepth(empties, depth)));
      store<u16>(errors, <i32>(unit * standardError(empties, depth, 0) * (1.25 + 0.125 * depth)));
      store<u16>(errors + 2, <i32>(unit * standardError(empties, depth, shallow)));
    }
  }
}
