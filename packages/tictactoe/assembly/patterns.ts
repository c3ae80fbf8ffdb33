// What a stone on an empty cell would make along one line. A window is `connect` cells in a row that a side
// could still fill, and its lack is how many of them would be empty. The names are gomoku's, whatever the length:
//
//   X X X * X  five        . X X X * .  open four     O X X X * .  four
//   O X X * . .  three     . X X * . .  open three    . X * . . .  two

import { connect, exact, reach } from './rules';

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

const LONGEST_CACHED_REACH = 5;
/** Each pattern plus one, or 0 until it is first needed. */
const cache = memory.data(1 << (4 * LONGEST_CACHED_REACH));

export function forgetPatterns(): void {
  if (reach <= LONGEST_CACHED_REACH) memory.fill(cache, 0, 1 << (4 * reach));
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
  @inline static isLive(window: u32, own: u32, open: u32): bool {
    return (window & ~open) === 0 && !(exact && ((window << 1) | (window >> 1)) & ~window & own);
  }

  @inline static pattern(own: u32, open: u32, place: i32): i32 {
    if (reach > LONGEST_CACHED_REACH) return classify(own | (1 << place), open, place);
    const slot = cache + <usize>(Windows.around(own, place) | (Windows.around(open, place) << (2 * reach)));
    if (!load<u8>(slot)) store<u8>(slot, classify(own | (1 << place), open, place) + 1);
    return <i32>load<u8>(slot) - 1;
  }

  /** The bits within reach of a place, without its own. */
  @inline static around(line: u32, place: i32): u32 {
    const side: u32 = (1 << reach) - 1;
    return (((line << reach) >> place) & side) | (((line >> (place + 1)) & side) << reach);
  }
}

function classify(own: u32, open: u32, place: i32): i32 {
  let least = i32.MAX_VALUE;
  let ways = 0;
  let lastGaps: u32 = 0;
  let sharesGap = false;
  for (let start = max(0, place - connect + 1); start <= place && start + connect < 32; start++) {
    const window = Windows.at(start);
    if (!Windows.isLive(window, own, open)) continue;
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

/** The places that would win after a stone on `place`, in windows through it. */
export function completions(own: u32, open: u32, place: i32): u32 {
  own |= 1 << place;
  let places: u32 = 0;
  for (let start = max(0, place - connect + 1); start <= place && start + connect < 32; start++) {
    const window = Windows.at(start);
    if (Windows.isLive(window, own, open) && popcnt(window & ~own) === 1) places |= window & ~own;
  }
  return places;
}
