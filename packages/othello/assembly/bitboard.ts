// A board is two 64-bit sets, `own` for the side to move and `opponent`, with one bit a square:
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
const TOP_BIT: u64 = 0x8000000000000000;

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

  /** 1 if the set has the square, and otherwise 0. */
  @inline static at(set: u64, square: i32): i32 {
    return <i32>(set >> square) & 1;
  }

  /** The first set unless it is empty, without a branch. */
  @inline static prefer(wanted: u64, otherwise: u64): u64 {
    return select<u64>(wanted, otherwise, wanted !== 0);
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
  @inline static empty(own: u64, opponent: u64): u64 {
    return ~(own | opponent | outside);
  }

  @inline static moves(own: u64, opponent: u64): u64 {
    const inner = opponent & INNER_COLUMNS;
    const ends =
      // Along a row towards the higher bits, a carry runs through the discs by itself.
      (inner + (inner & (own << 1))) |
      Board.runEndsDown(own, inner, 1) |
      Board.runEnds(own, inner, 7) |
      Board.runEnds(own, opponent, 8) |
      Board.runEnds(own, inner, 9);
    return ends & Board.empty(own, opponent);
  }

  /** How many empty squares touch the opponent's discs: the moves that there may be later (potential mobility). */
  @inline static potentialMobility(own: u64, opponent: u64): i32 {
    const wide = opponent | ((opponent << 1) & 0xfefefefefefefefe) | ((opponent >> 1) & 0x7f7f7f7f7f7f7f7f);
    return Bits.count((wide | (wide << 8) | (wide >> 8)) & Board.empty(own, opponent));
  }

  /** The squares just past each run of `opponent` discs that starts beside an `own` disc, both ways along a line. */
  @inline private static runEnds(own: u64, opponent: u64, step: u64): u64 {
    const pairs = opponent & (opponent << step);
    let run = opponent & (own << step);
    run |= opponent & (run << step);
    run |= pairs & (run << (2 * step));
    run |= pairs & (run << (2 * step));
    return (run << step) | Board.runEndsDown(own, opponent, step);
  }

  @inline private static runEndsDown(own: u64, opponent: u64, step: u64): u64 {
    const pairs = opponent & (opponent >> step);
    let run = opponent & (own >> step);
    run |= opponent & (run >> step);
    run |= pairs & (run >> (2 * step));
    run |= pairs & (run >> (2 * step));
    return run >> step;
  }

  /**
   * The discs that a move on an empty square turns over; none if the move is illegal. The board is shifted until the
   * square has just left it, at one end and then at the other, so that every ray is a constant: V8 checks the bounds
   * of each load, which makes a table of rays dearer than the work itself.
   */
  @inline static flips(own: u64, opponent: u64, square: i32): u64 {
    const inner = opponent & INNER_COLUMNS;
    const ownUp = (own >> 1) >> square;
    const innerUp = (inner >> 1) >> square;
    const up =
      Board.before((innerUp + 1) & ownUp) |
      Board.flipsUp(ownUp, innerUp, 0x0001020408102040) |
      Board.flipsUp(ownUp, (opponent >> 1) >> square, 0x8080808080808080) |
      Board.flipsUp(ownUp, innerUp, 0x4020100804020100);
    const fromTop = 63 - square;
    const ownDown = (own << 1) << fromTop;
    const innerDown = (inner << 1) << fromTop;
    const down =
      Board.after((TOP_BIT >> clz(~innerDown)) & ownDown) |
      Board.flipsDown(ownDown, innerDown, 0x0204081020408000) |
      Board.flipsDown(ownDown, (opponent << 1) << fromTop, 0x0101010101010101) |
      Board.flipsDown(ownDown, innerDown, 0x0080402010080402);
    return ((up << 1) << square) | ((down >> 1) >> fromTop);
  }

  /** The bits below a single one, which is not the top bit; none if there is none. */
  @inline private static before(anchor: u64): u64 {
    return anchor - 1 + ((anchor - 1) >> 63);
  }

  @inline private static after(anchor: u64): u64 {
    return 0 - (anchor << 1);
  }

  @inline private static flipsUp(own: u64, opponent: u64, ray: u64): u64 {
    const stops = ray & ~opponent;
    return Board.before(stops & (0 - stops) & own) & ray;
  }

  @inline private static flipsDown(own: u64, opponent: u64, ray: u64): u64 {
    return Board.after((TOP_BIT >> clz(ray & ~opponent)) & own) & ray;
  }

  /** Of some moves, the one to try first when nothing more is known: a corner, and not beside one. */
  @inline static likeliest(moves: u64): i32 {
    return Bits.first(Bits.prefer(moves & corners, Bits.prefer(moves & ~besideCorners, moves)));
  }

  /** The other squares of a diagonal through a square, by the column step that goes with a row down. */
  static diagonal(square: i32, colStep: i32): u64 {
    return ray(square, 1, colStep) | ray(square, -1, -colStep);
  }

  /** The squares beside this one where a run of flipped discs could start. */
  @inline static neighbours(square: i32): u64 {
    return load<u64>(NEIGHBOURS + ((<usize>square) << 3));
  }

  /** Its high bits are the well-mixed ones. */
  @inline static hash(own: u64, opponent: u64): u64 {
    const mixed = own * 0x9e3779b97f4a7c15 + rotl<u64>(opponent * 0xc2b2ae3d27d4eb4f, 29);
    return (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
  }

  /** The disc difference of a finished game, with the empty squares going to the winner. */
  @inline static finalScore(own: u64, opponent: u64): i32 {
    const mine = Bits.count(own);
    const theirs = Bits.count(opponent);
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
      // A ray of one square has no room for both a flipped disc and its anchor.
      if (Bits.count(up) > 1) neighbours |= Bits.of(Bits.first(up));
      if (Bits.count(down) > 1) neighbours |= TOP_BIT >> clz(down);
    }
    store<u64>(NEIGHBOURS + square * 8, neighbours);
  }
}
