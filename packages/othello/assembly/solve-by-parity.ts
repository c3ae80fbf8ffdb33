// The solver with four to six empty squares: odd quadrants first, and nothing is stored.

import { Bits, Board, TOP_LEFT } from './bitboard';
import { Clock } from './clock';
import { NO_SCORE, solveThree } from './last-moves';
import { Ceiling } from './stability';

export const MAX_EMPTIES_BY_PARITY = 6;

export class Parity {
  @inline static quadrantOf(square: i32): u64 {
    // Of a square's bits, 4 says right and 32 says bottom.
    return TOP_LEFT << (square & 36);
  }

  /** The quadrants with an odd number of empty squares. Moving there tends to win their last move. */
  static oddQuadrants(empty: u64): u64 {
    let odd: u64 = 0;
    for (; empty; empty &= empty - 1) odd ^= Parity.quadrantOf(Bits.first(empty));
    return odd;
  }
}

export function solveFour(own: u64, opponent: u64, alpha: i32, odd: u64, passed: bool): i32 {
  Clock.count();
  const empty = Board.empty(own, opponent);
  let best = NO_SCORE;
  let squares = empty & odd;
  let later = empty ^ squares;
  while (true) {
    if (!squares) {
      squares = later;
      later = 0;
      if (!squares) break;
    }
    const square = Bits.first(squares);
    squares &= squares - 1;
    if (!(Board.neighbours(square) & opponent)) continue;
    const flips = Board.flips(own, opponent, square);
    if (!flips) continue;
    const three = empty ^ Bits.of(square);
    const lone = three & (odd ^ Parity.quadrantOf(square));
    const a = Bits.first(lone);
    const two = three ^ Bits.of(a);
    const b = Bits.first(two);
    const c = Bits.last(two);
    best = max(best, -solveThree(opponent ^ flips, own | flips | Bits.of(square), ~alpha, a, b, c, false));
    if (best > alpha) return best;
  }
  if (best !== NO_SCORE) return best;
  return passed ? Board.finalScore(own, opponent) : -solveFour(opponent, own, ~alpha, odd, true);
}

export function solveByParity(own: u64, opponent: u64, moves: u64, alpha: i32, empties: i32, odd: u64): i32 {
  Clock.count();
  if (!moves) {
    const replies = Board.moves(opponent, own);
    return replies
      ? -solveByParity(opponent, own, replies, ~alpha, empties, odd)
      : Board.finalScore(own, opponent);
  }
  const ceiling = Ceiling.of(own, opponent, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  let best = NO_SCORE;
  do {
    const square = Board.likeliest(Bits.prefer(moves & odd, moves));
    moves ^= Bits.of(square);
    const flips = Board.flips(own, opponent, square);
    const mover = own | flips | Bits.of(square);
    const other = opponent ^ flips;
    const nextOdd = odd ^ Parity.quadrantOf(square);
    const score =
      empties === 5
        ? -solveFour(other, mover, ~alpha, nextOdd, false)
        : -solveByParity(other, mover, Board.moves(other, mover), ~alpha, empties - 1, nextOdd);
    best = max(best, score);
  } while (moves && best <= alpha);
  return best;
}
