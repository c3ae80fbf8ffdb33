// What a stone on an empty cell would make along one line. A window is `connect` cells in a row that a side
// could still fill, and its lack is how many of them would be empty. The names are gomoku's, whatever the length:
//
//   X X X * X  five        . X X X * .  open four     O X X X * .  four
//   O X X * . .  three     . X X * . .  open three    . X * . . .  two

import { Line } from './lines';
import { connect, exact, isExactFor, reach, renju, WHITE } from './rules';

export const DEAD = 0;
/** Five or more short. The next pattern is the same with another stone in the window. */
const FAR = 1;
/** The next pattern is the same with more room. */
const ONE = 3;
/** The next three patterns are the same in two, three and more ways. */
export const TWO = 5;
export const THREE = 9;
/** One more stone would make an open four. The next pattern is the same in more ways. */
export const OPEN_THREE = 10;
export const FOUR = 12;
/** Two cells would then win, so the other side cannot block both. */
export const OPEN_FOUR = 13;
export const FIVE = 14;
export const PATTERNS = 15;
/** For Black in renju: an overline, or two fours on the one line. It is never a cell's level. */
export const FOUL = 15;

const MAX_CACHED_REACH = 5;
/** Both sides' patterns plus one, or 0 until it is first needed. */
const cache = memory.data(1 << (4 * MAX_CACHED_REACH));

export function forgetPatterns(): void {
  if (reach <= MAX_CACHED_REACH) memory.fill(cache, 0, 1 << (4 * reach));
}

/** The weakest pattern that may lack no more than this. */
export function weakestLacking(lack: i32): i32 {
  if (lack >= 5) return FAR;
  if (lack >= 3) return lack === 4 ? ONE : TWO;
  if (lack >= 1) return lack === 2 ? THREE : FOUR;
  return lack === 0 ? FIVE : PATTERNS;
}

/** Lines are bit masks: `own` has a side's stones, and `open` those and the empty cells. */
export class Windows {
  @inline static at(start: i32): u32 {
    return ((1 << connect) - 1) << start;
  }

  /** Under the exact rule, a side's own stone at either end spoils a window. */
  @inline static isLive(window: u32, own: u32, open: u32, isExact: bool): bool {
    return (window & ~open) === 0 && !(isExact && ((window << 1) | (window >> 1)) & ~window & own);
  }

  /** An empty place's pattern for Black, and four bits higher for White. */
  @inline static patterns(both: u64, place: i32): i32 {
    if (reach > MAX_CACHED_REACH) return classifyBoth(both, place);
    const slot = cache + <usize>Line.around(both, place, reach);
    let entry = <i32>load<u8>(slot);
    if (!entry) {
      entry = classifyBoth(both, place) + 1;
      store<u8>(slot, entry);
    }
    return entry - 1;
  }
}

function classifyBoth(both: u64, place: i32): i32 {
  const black = <u32>both;
  const white = <u32>(both >> 32);
  const own = (black & ~white) | (1 << place);
  let pattern = classify(own, black, place, exact);
  if (renju) {
    const length = <i32>popcnt(runThrough(own, place));
    if (length > connect || (pattern === OPEN_FOUR && length < connect - 1)) pattern = FOUL;
  }
  return pattern | (classify((white & ~black) | (1 << place), white, place, isExactFor(WHITE)) << 4);
}

/** The unbroken stones that include this place. */
export function runThrough(own: u32, place: i32): u32 {
  const end = place + <i32>ctz(~(own >> place));
  const length = <i32>clz(~(own << (32 - end)));
  return ((1 << length) - 1) << (end - length);
}

/** `own` includes the stone on `place`. */
export function classify(own: u32, open: u32, place: i32, isExact: bool): i32 {
  let least = i32.MAX_VALUE;
  let ways = 0;
  let lastGaps: u32 = 0;
  let sharesGap = false;
  for (let start = max(0, place - connect + 1); start <= place && start + connect < 32; start++) {
    const window = Windows.at(start);
    if (!Windows.isLive(window, own, open, isExact)) continue;
    const gaps = window & ~own;
    const lack = <i32>popcnt(gaps);
    if (lack > least || (lack === least && gaps === lastGaps)) continue;
    sharesGap = lack === least && (sharesGap || (gaps & lastGaps) !== 0);
    ways = lack === least ? ways + 1 : 1;
    least = lack;
    lastGaps = gaps;
  }
  if (ways === 0) return DEAD;
  if (least === 0) return FIVE;
  if (least === 1) return ways > 1 ? OPEN_FOUR : FOUR;
  if (least === 2) return sharesGap ? OPEN_THREE + i32(ways > 2) : THREE;
  if (least === 3) return TWO + min(ways - 1, 3);
  return least === 4 ? ONE + i32(ways > 2) : FAR + i32(least < connect - 1);
}

/** The places that would win after a side's stone on `place`, in windows through it. */
export function completions(line: i32, side: i32, place: i32): u32 {
  const own = Line.own(line, side) | (1 << place);
  const open = Line.open(line, side);
  let places: u32 = 0;
  for (let start = max(0, place - connect + 1); start <= place && start + connect < 32; start++) {
    const window = Windows.at(start);
    const gaps = window & ~own;
    if (popcnt(gaps) === 1 && Windows.isLive(window, own, open, isExactFor(side))) places |= gaps;
  }
  return places;
}
