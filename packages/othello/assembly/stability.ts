import { Bits, INNER_COLUMNS, outside, squareCount } from './bitboard';

const OUTER_COLUMNS = ~INNER_COLUMNS;
const OUTER_ROWS: u64 = 0xff000000000000ff;
const BORDER = OUTER_COLUMNS | OUTER_ROWS;
const COLUMN_A: u64 = 0x0101010101010101;

class Full {
  @inline static rows(taken: u64): u64 {
    taken &= taken >> 4;
    taken &= taken >> 2;
    taken &= taken >> 1;
    return (taken & COLUMN_A) * 0xff;
  }

  @inline static columns(taken: u64): u64 {
    taken &= rotr<u64>(taken, 32);
    taken &= rotr<u64>(taken, 16);
    return taken & rotr<u64>(taken, 8);
  }

  /** Spreads each empty square along its diagonal, by 1, 2 and 4 steps; the masks stop it wrapping. */
  @inline static falling(empty: u64): u64 {
    empty |= ((empty << 9) & 0xfefefefefefefefe) | ((empty >> 9) & 0x7f7f7f7f7f7f7f7f);
    empty |= ((empty << 18) & 0xfcfcfcfcfcfcfcfc) | ((empty >> 18) & 0x3f3f3f3f3f3f3f3f);
    return ~(empty | ((empty << 36) & 0xf0f0f0f0f0f0f0f0) | ((empty >> 36) & 0x0f0f0f0f0f0f0f0f));
  }

  @inline static rising(empty: u64): u64 {
    empty |= ((empty << 7) & 0x7f7f7f7f7f7f7f7f) | ((empty >> 7) & 0xfefefefefefefefe);
    empty |= ((empty << 14) & 0x3f3f3f3f3f3f3f3f) | ((empty >> 14) & 0xfcfcfcfcfcfcfcfc);
    return ~(empty | ((empty << 28) & 0x0f0f0f0f0f0f0f0f) | ((empty >> 28) & 0xf0f0f0f0f0f0f0f0));
  }
}

/**
 * Some of the `discs` that can never be flipped. A disc is safe along a line if the line is full, ends at the
 * disc, or has a stable disc of its colour beside it; it is stable if it is safe along all four.
 */
function stableDiscs(discs: u64, taken: u64): u64 {
  const across = Full.rows(taken) | OUTER_COLUMNS;
  const down = Full.columns(taken) | OUTER_ROWS;
  const falling = Full.falling(~taken) | BORDER;
  const rising = Full.rising(~taken) | BORDER;
  let stable = discs & across & down & falling & rising;
  let before: u64 = 0;
  while (stable !== before) {
    before = stable;
    // A shift that wraps lands on the border, where it changes nothing.
    stable =
      discs &
      (across | (before << 1) | (before >> 1)) &
      (down | (before << 8) | (before >> 8)) &
      (falling | (before << 9) | (before >> 9)) &
      (rising | (before << 7) | (before >> 7));
  }
  return stable;
}

export class Ceiling {
  /** The most that the side to move can score, given the other's stable discs; every square when not worth working out. */
  @inline static of(own: u64, opponent: u64, alpha: i32, empties: i32): i32 {
    if (alpha < squareCount - 2 * Bits.count(opponent) + empties) return squareCount;
    // What lies outside a small board shelters a disc as a stable disc of its own colour would.
    return squareCount - 2 * Bits.count(opponent & stableDiscs(opponent | outside, own | opponent | outside));
  }
}
