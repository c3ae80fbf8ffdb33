// The solver with seven to eleven empty squares: moves that leave the fewest replies come first.

import { Bits, Board, besideCorners, corners } from './bitboard';
import { Clock } from './clock';
import { NO_SCORE } from './last-moves';
import { FIRST, MoveList } from './move-list';
import { MOST_EMPTIES_BY_PARITY, Parity, solveByParity } from './solve-by-parity';
import { Ceiling } from './stability';
import { Entry, NO_HINT, NO_RISK, proofs, smallProofs, Table } from './table';

export const MOST_EMPTIES_BY_MOBILITY = 11;
const FEWEST_EMPTIES_IN_LARGE_TABLE = 10;

const REPLY_COST = 8;
const ODD_QUADRANT_GAIN = 2;
const CORNER_GAIN = 2;
const BESIDE_CORNER_COST = 1;

export function solveByMobility(own: u64, foe: u64, moves: u64, alpha: i32, empties: i32, odd: u64): i32 {
  Clock.count();
  if (!moves) {
    const replies = Board.moves(foe, own);
    return replies ? -solveByMobility(foe, own, replies, ~alpha, empties, odd) : Board.finalScore(own, foe);
  }
  const ceiling = Ceiling.of(own, foe, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  const bucket = (empties >= FEWEST_EMPTIES_IN_LARGE_TABLE ? proofs : smallProofs).bucket(own, foe);
  const entry = Table.find(bucket, own, foe);
  let hint = NO_HINT;
  if (entry) {
    if (Entry.lower(entry) > alpha) return Entry.lower(entry);
    if (Entry.upper(entry) <= alpha) return Entry.upper(entry);
    hint = Entry.move(entry);
  }

  const list = MoveList.at(empties);
  let end = list;
  do {
    const square = Bits.first(moves);
    const bit = Bits.of(square);
    moves ^= bit;
    const flips = Board.flips(own, foe, square);
    const replies = Board.moves(foe ^ flips, own | flips | bit);
    const cost =
      REPLY_COST * (Bits.count(replies) + Bits.count(replies & corners)) -
      (bit & odd ? ODD_QUADRANT_GAIN : 0) -
      (bit & corners ? CORNER_GAIN : 0) +
      (bit & besideCorners ? BESIDE_CORNER_COST : 0);
    MoveList.keep(list, square, flips, replies);
    end = MoveList.add(end, square, square === hint ? FIRST : cost);
  } while (moves);

  let best = NO_SCORE;
  let square = NO_HINT;
  for (let next = list; next < end && best <= alpha; next += 4) {
    square = MoveList.take(next, end);
    const flips = MoveList.flips(list, square);
    const mover = own | flips | Bits.of(square);
    const replies = MoveList.replies(list, square);
    const nextOdd = odd ^ Parity.quadrantOf(square);
    const score =
      empties - 1 <= MOST_EMPTIES_BY_PARITY
        ? -solveByParity(foe ^ flips, mover, replies, ~alpha, empties - 1, nextOdd)
        : -solveByMobility(foe ^ flips, mover, replies, ~alpha, empties - 1, nextOdd);
    best = max(best, score);
  }
  Table.save(bucket, own, foe, Entry.draftOf(empties, NO_RISK), alpha, alpha + 1, best, square);
  return best;
}
