// The last four empty squares, where most nodes are. Trying each square costs less here than listing moves.
// Like every search in the solver, these answer "is the score above `alpha`?" with a bound on the score.

import { Bits, Board, outside, SQUARES, squareCount } from './bitboard';
import { Clock } from './clock';

export const NO_SCORE = -SQUARES - 1;
const COLUMN_A: u64 = 0x0101010101010101;
const COLUMN_TO_BYTE: u64 = 0x0102040810204080;

/** By place in a full line and the mover's discs in it: twice the number of discs that the move flips. */
const LINE_GAINS = memory.data(8 * 256);
const DIAGONALS = memory.data(SQUARES * 16, 16);

export function prepareLastMoves(): void {
  for (let place = 0; place < 8; place++) {
    for (let discs = 0; discs < 256; discs++) {
      const flips = Board.flips(discs, ~discs & 0xff, place);
      store<u8>(LINE_GAINS + place * 256 + discs, 2 * Bits.count(flips));
    }
  }
  for (let square = 0; square < SQUARES; square++) {
    store<u64>(DIAGONALS + square * 16, Board.diagonal(square, -1));
    store<u64>(DIAGONALS + square * 16, Board.diagonal(square, 1), 8);
  }
}

class Last {
  /** On a board with one empty square, the mover's discs alone tell what a move there flips. */
  @inline static gain(own: u64, square: i32): i32 {
    const col = square & 7;
    const byColumn = LINE_GAINS + ((<usize>col) << 8);
    const byRow = LINE_GAINS + ((<usize>(square & 56)) << 5);
    const diagonals = DIAGONALS + ((<usize>square) << 4);
    const rising = own & load<u64>(diagonals);
    const falling = own & load<u64>(diagonals + 8);
    return (
      <i32>load<u8>(byColumn + (<usize>(own >> (square & 56)) & 0xff)) +
      <i32>load<u8>(byRow + <usize>((((own >> col) & COLUMN_A) * COLUMN_TO_BYTE) >> 56)) +
      <i32>load<u8>(byColumn + <usize>((rising * COLUMN_A) >> 56)) +
      <i32>load<u8>(byColumn + <usize>((falling * COLUMN_A) >> 56))
    );
  }

  @inline static one(own: u64, alpha: i32, square: i32): i32 {
    Clock.count();
    const placed = 2 * Bits.count(own) + 2 - squareCount;
    const gain = Last.gain(own, square);
    let score = placed + gain;
    if (!gain) {
      // As if the game ended here. A move by the other side can only lower that.
      score = placed > 0 ? placed : placed - 2;
      if (score > alpha) {
        const loss = Last.gain(~(own | outside), square);
        if (loss) score = placed - 2 - loss;
      }
    }
    return score;
  }

  @inline static flips(own: u64, opponent: u64, square: i32): u64 {
    return Board.neighbours(square) & opponent ? Board.flips(own, opponent, square) : 0;
  }
}

export function solveOne(own: u64, alpha: i32, square: i32): i32 {
  return Last.one(own, alpha, square);
}

export function solveTwo(own: u64, opponent: u64, alpha: i32, a: i32, b: i32, passed: bool): i32 {
  Clock.count();
  let best = NO_SCORE;
  let flips = Last.flips(own, opponent, a);
  if (flips) {
    best = -Last.one(opponent ^ flips, ~alpha, b);
    if (best > alpha) return best;
  }
  flips = Last.flips(own, opponent, b);
  if (flips) return max(best, -Last.one(opponent ^ flips, ~alpha, a));
  if (best !== NO_SCORE) return best;
  return passed ? Board.finalScore(own, opponent) : -solveTwo(opponent, own, ~alpha, a, b, true);
}

export function solveThree(own: u64, opponent: u64, alpha: i32, a: i32, b: i32, c: i32, passed: bool): i32 {
  Clock.count();
  let best = NO_SCORE;
  let flips = Last.flips(own, opponent, a);
  if (flips) {
    best = -solveTwo(opponent ^ flips, own | flips | Bits.of(a), ~alpha, b, c, false);
    if (best > alpha) return best;
  }
  flips = Last.flips(own, opponent, b);
  if (flips) {
    best = max(best, -solveTwo(opponent ^ flips, own | flips | Bits.of(b), ~alpha, a, c, false));
    if (best > alpha) return best;
  }
  flips = Last.flips(own, opponent, c);
  if (flips) return max(best, -solveTwo(opponent ^ flips, own | flips | Bits.of(c), ~alpha, a, b, false));
  if (best !== NO_SCORE) return best;
  return passed ? Board.finalScore(own, opponent) : -solveThree(opponent, own, ~alpha, a, b, c, true);
}
