// A board of any even size up to 16. A set of squares is 16 rows of 16 bits, which is two vectors, and a square
// is row * 16 + column. A board is two sets in memory: the discs of the side to move, then the other side's.

export const SET_BYTES: usize = 32;
const BOARD_BYTES: usize = 2 * SET_BYTES;
export const MAX_SQUARES = 256;

export let size = 0;
const ON_BOARD = memory.data(<i32>SET_BYTES, 16);

export function setSize(side: i32): void {
  size = side;
  for (let row = 0; row < 16; row++)
    store<u16>(ON_BOARD + row * 2, <u16>(row < side ? <i32>(1 << side) - 1 : 0));
}

export class Squares {
  @inline static has(set: usize, row: i32, col: i32): bool {
    return <u32>(row | col) < 16 && ((<i32>load<u16>(set + row * 2) >> col) & 1) !== 0;
  }

  @inline static toggle(set: usize, row: i32, col: i32): void {
    store<u16>(set + row * 2, <i32>load<u16>(set + row * 2) ^ (1 << col));
  }

  @inline static count(set: usize): i32 {
    return <i32>(
      (popcnt(load<u64>(set)) +
        popcnt(load<u64>(set, 8)) +
        popcnt(load<u64>(set, 16)) +
        popcnt(load<u64>(set, 24)))
    );
  }
}

/** Moves every square of a set by one step. Rows 0 to 7 are its top half, and 8 to 15 its bottom half. */
class Step {
  @inline static top(top: v128, bottom: v128, rows: i32, cols: i32): v128 {
    if (rows > 0) top = v128.shuffle<u16>(i16x8.splat(0), top, 7, 8, 9, 10, 11, 12, 13, 14);
    if (rows < 0) top = v128.shuffle<u16>(top, bottom, 1, 2, 3, 4, 5, 6, 7, 8);
    return Step.sideways(top, cols);
  }

  @inline static bottom(top: v128, bottom: v128, rows: i32, cols: i32): v128 {
    if (rows > 0) bottom = v128.shuffle<u16>(top, bottom, 7, 8, 9, 10, 11, 12, 13, 14);
    if (rows < 0) bottom = v128.shuffle<u16>(bottom, i16x8.splat(0), 1, 2, 3, 4, 5, 6, 7, 8);
    return Step.sideways(bottom, cols);
  }

  @inline private static sideways(half: v128, cols: i32): v128 {
    return cols > 0 ? i16x8.shl(half, 1) : cols < 0 ? i16x8.shr_u(half, 1) : half;
  }

  /** Adds to `ends` the squares along each run of `opponent` discs that starts beside an `own` disc, and one past it. */
  @inline static addRuns(ends: usize, own: usize, opponent: usize, rows: i32, cols: i32): void {
    let top = Step.top(v128.load(own), v128.load(own, 16), rows, cols);
    let bottom = Step.bottom(v128.load(own), v128.load(own, 16), rows, cols);
    let topEnds = v128.load(ends);
    let bottomEnds = v128.load(ends, 16);
    for (let length = size - 2; length > 0; length--) {
      const topRuns = v128.and(top, v128.load(opponent));
      const bottomRuns = v128.and(bottom, v128.load(opponent, 16));
      top = Step.top(topRuns, bottomRuns, rows, cols);
      bottom = Step.bottom(topRuns, bottomRuns, rows, cols);
      topEnds = v128.or(topEnds, top);
      bottomEnds = v128.or(bottomEnds, bottom);
    }
    v128.store(ends, topEnds);
    v128.store(ends, bottomEnds, 16);
  }

  @inline static keepEmpty(set: usize, own: usize, opponent: usize): void {
    const top = v128.andnot(v128.load(ON_BOARD), v128.or(v128.load(own), v128.load(opponent)));
    const bottom = v128.andnot(v128.load(ON_BOARD, 16), v128.or(v128.load(own, 16), v128.load(opponent, 16)));
    v128.store(set, v128.and(v128.load(set), top));
    v128.store(set, v128.and(v128.load(set, 16), bottom), 16);
  }

  @inline static widen(half: v128): v128 {
    return v128.or(half, v128.or(Step.sideways(half, 1), Step.sideways(half, -1)));
  }
}

/** Writes the set of squares where `own` can move, and counts them. */
export function findMoves(moves: usize, own: usize, opponent: usize): i32 {
  v128.store(moves, i16x8.splat(0));
  v128.store(moves, i16x8.splat(0), 16);
  Step.addRuns(moves, own, opponent, -1, -1);
  Step.addRuns(moves, own, opponent, -1, 0);
  Step.addRuns(moves, own, opponent, -1, 1);
  Step.addRuns(moves, own, opponent, 0, -1);
  Step.addRuns(moves, own, opponent, 0, 1);
  Step.addRuns(moves, own, opponent, 1, -1);
  Step.addRuns(moves, own, opponent, 1, 0);
  Step.addRuns(moves, own, opponent, 1, 1);
  Step.keepEmpty(moves, own, opponent);
  return Squares.count(moves);
}

/** Writes the set of empty squares beside `own` discs, and counts them. */
export function findFrontier(frontier: usize, own: usize, opponent: usize): i32 {
  const top = Step.widen(v128.load(own));
  const bottom = Step.widen(v128.load(own, 16));
  v128.store(frontier, v128.or(top, v128.or(Step.top(top, bottom, 1, 0), Step.top(top, bottom, -1, 0))));
  v128.store(
    frontier,
    v128.or(bottom, v128.or(Step.bottom(top, bottom, 1, 0), Step.bottom(top, bottom, -1, 0))),
    16,
  );
  Step.keepEmpty(frontier, own, opponent);
  return Squares.count(frontier);
}

/** Writes the board after a pass, and returns it: it lies just after `board`. */
export function pass(board: usize): usize {
  const next = board + BOARD_BYTES;
  v128.store(next, v128.load(board, SET_BYTES));
  v128.store(next, v128.load(board, SET_BYTES + 16), 16);
  v128.store(next, v128.load(board), SET_BYTES);
  v128.store(next, v128.load(board, 16), SET_BYTES + 16);
  return next;
}

/** As `pass`, for a legal move. */
export function play(board: usize, square: i32): usize {
  const next = pass(board);
  const row = square >> 4;
  const col = square & 15;
  Squares.toggle(next + SET_BYTES, row, col);
  for (let rows = -1; rows <= 1; rows++) {
    for (let cols = -1; cols <= 1; cols++) {
      let reach = 1;
      while (Squares.has(board + SET_BYTES, row + reach * rows, col + reach * cols)) reach++;
      if (reach === 1 || !Squares.has(board, row + reach * rows, col + reach * cols)) continue;
      while (--reach) {
        Squares.toggle(next, row + reach * rows, col + reach * cols);
        Squares.toggle(next + SET_BYTES, row + reach * rows, col + reach * cols);
      }
    }
  }
  return next;
}

export function countEmpties(board: usize): i32 {
  return size * size - Squares.count(board) - Squares.count(board + SET_BYTES);
}

/** The disc difference of a finished game, with the empty squares going to the winner. */
export function finalScore(board: usize): i32 {
  const lead = Squares.count(board) - Squares.count(board + SET_BYTES);
  return lead + (i32(lead > 0) - i32(lead < 0)) * countEmpties(board);
}
