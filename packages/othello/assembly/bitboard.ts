// A board is two 64-bit sets, `own` for the side to move and `foe`, with one bit a square:
//    0  1  2  3  4  5  6  7     a1 ... h1
//    8  9 10 11 12 13 14 15
//   ...
//   56 57 58 59 60 61 62 63     a8 ... h8

export const SQUARES = 64;
/** The three squares around each corner, which tend to give it away. */
export const BESIDE_CORNERS: u64 = 0x42c300000000c342;
/** Without columns a and h, a sideways shift cannot wrap into another row. */
export const INNER_COLUMNS: u64 = 0x7e7e7e7e7e7e7e7e;
export const TOP_LEFT: u64 = 0x000000000f0f0f0f;
export const TOP_RIGHT: u64 = 0x00000000f0f0f0f0;
export const BOTTOM_LEFT: u64 = 0x0f0f0f0f00000000;
export const BOTTOM_RIGHT: u64 = 0xf0f0f0f000000000;
const TOP_BIT: u64 = 0x8000000000000000;

/** For each square, the four rays towards higher bits and then the four towards lower bits. */
const RAYS = memory.data(SQUARES * 64, 64);
const NEIGHBOURS = memory.data(SQUARES * 8, 8);

// The solver also takes the 4x4 and 6x6 boards, laid in the middle of the 8x8 one.
export let outside: u64 = 0;
export let squareCount = SQUARES;
export let corners: u64 = 0x8100000000000081;
export let besideCorners = BESIDE_CORNERS;

/** Any size above 8 counts as 8. */
export function setBitboardSize(size: i32): void {
  const first = max(0, 8 - size) / 2;
  const last = 7 - first;
  outside = corners = besideCorners = 0;
  for (let square = 0; square < SQUARES; square++) {
    const fromSide = min((square & 7) - first, last - (square & 7));
    const fromEnd = min((square >> 3) - first, last - (square >> 3));
    if (min(fromSide, fromEnd) < 0) outside |= Bits.of(square);
    else if (max(fromSide, fromEnd) === 0) corners |= Bits.of(square);
    else if (max(fromSide, fromEnd) === 1) besideCorners |= Bits.of(square);
  }
  squareCount = Bits.count(~outside);
}

export class Bits {
  @inline static of(square: i32): u64 {
    return (<u64>1) << square;
  }

  @inline static first(set: u64): i32 {
    return <i32>ctz(set);
  }

  @inline static last(set: u64): i32 {
    return 63 - <i32>clz(set);
  }

  @inline static count(set: u64): i32 {
    return <i32>popcnt(set);
  }
}

export class Board {
  @inline static empty(own: u64, foe: u64): u64 {
    return ~(own | foe | outside);
  }

  @inline static moves(own: u64, foe: u64): u64 {
    const inner = foe & INNER_COLUMNS;
    const ends =
      Board.runEnds(own, inner, 1) |
      Board.runEnds(own, inner, 7) |
      Board.runEnds(own, foe, 8) |
      Board.runEnds(own, inner, 9);
    return ends & Board.empty(own, foe);
  }

  /** The squares just past each run of `foe` discs that starts beside an `own` disc, both ways along a line. */
  @inline private static runEnds(own: u64, foe: u64, step: u64): u64 {
    const pairs = foe & (foe << step);
    let up = foe & (own << step);
    up |= foe & (up << step);
    up |= pairs & (up << (2 * step));
    up |= pairs & (up << (2 * step));
    const pairsDown = pairs >> step;
    let down = foe & (own >> step);
    down |= foe & (down >> step);
    down |= pairsDown & (down >> (2 * step));
    down |= pairsDown & (down >> (2 * step));
    return (up << step) | (down >> step);
  }

  /** The discs that a move on an empty square turns over; none if the move is illegal. */
  @inline static flips(own: u64, foe: u64, square: i32): u64 {
    const rays = (<usize>square) << 6;
    return (
      Board.flipsUp(own, foe, load<u64>(rays, RAYS)) |
      Board.flipsUp(own, foe, load<u64>(rays, RAYS + 8)) |
      Board.flipsUp(own, foe, load<u64>(rays, RAYS + 16)) |
      Board.flipsUp(own, foe, load<u64>(rays, RAYS + 24)) |
      Board.flipsDown(own, foe, load<u64>(rays, RAYS + 32)) |
      Board.flipsDown(own, foe, load<u64>(rays, RAYS + 40)) |
      Board.flipsDown(own, foe, load<u64>(rays, RAYS + 48)) |
      Board.flipsDown(own, foe, load<u64>(rays, RAYS + 56))
    );
  }

  @inline private static flipsUp(own: u64, foe: u64, ray: u64): u64 {
    const stops = ray & ~foe;
    const anchor = stops & (0 - stops) & own;
    const before = anchor - 1;
    return before & ray & ~(<u64>(<i64>before >> 63));
  }

  @inline private static flipsDown(own: u64, foe: u64, ray: u64): u64 {
    const anchor = (TOP_BIT >> clz(ray & ~foe)) & own;
    return ((0 - anchor) << 1) & ray;
  }

  /** Of some moves, the one to try first when nothing more is known: a corner, and not beside one. */
  @inline static likeliest(moves: u64): i32 {
    const safe = moves & ~besideCorners;
    return Bits.first(moves & corners ? moves & corners : safe ? safe : moves);
  }

  /** The other squares of a line through a square: 0 is its row, 2 its column, 1 and 3 its diagonals. */
  static line(square: i32, direction: i32): u64 {
    const rays = RAYS + square * 64 + direction * 8;
    return load<u64>(rays) | load<u64>(rays, 32);
  }

  /** The squares beside this one where a run of flipped discs could start. */
  @inline static neighbours(square: i32): u64 {
    return load<u64>((<usize>square) << 3, NEIGHBOURS);
  }

  /** The disc difference of a finished game, with the empty squares going to the winner. */
  @inline static finalScore(own: u64, foe: u64): i32 {
    const mine = Bits.count(own);
    const theirs = Bits.count(foe);
    return mine > theirs ? squareCount - 2 * theirs : mine < theirs ? 2 * mine - squareCount : 0;
  }
}

function ray(square: i32, rowStep: i32, colStep: i32): u64 {
  let set: u64 = 0;
  let row = (square >> 3) + rowStep;
  let col = (square & 7) + colStep;
  for (; <u32>row < 8 && <u32>col < 8; row += rowStep, col += colStep) set |= Bits.of(row * 8 + col);
  return set;
}

export function prepareBitboards(): void {
  for (let square = 0; square < SQUARES; square++) {
    let neighbours: u64 = 0;
    for (let line = 0; line < 4; line++) {
      const rowStep = line === 0 ? 0 : 1;
      const colStep = line === 0 ? 1 : line - 2;
      const up = ray(square, rowStep, colStep);
      const down = ray(square, -rowStep, -colStep);
      store<u64>(RAYS + square * 64 + line * 8, up);
      store<u64>(RAYS + square * 64 + line * 8, down, 32);
      // A ray of one square has no room for both a flipped disc and its anchor.
      if (Bits.count(up) > 1) neighbours |= Bits.of(Bits.first(up));
      if (Bits.count(down) > 1) neighbours |= TOP_BIT >> clz(down);
    }
    store<u64>(NEIGHBOURS + square * 8, neighbours);
  }
}
