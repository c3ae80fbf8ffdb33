// The solver with seven to fourteen empty squares: moves that leave the fewest replies come first.

import { Bits, Board, besideCorners, corners } from './bitboard';
import { Clock } from './clock';
import { NO_SCORE } from './last-moves';
import { FIRST, MoveList } from './move-list';
import { FULL_WIDTH } from './probcut';
import { MAX_EMPTIES_BY_PARITY, Parity, solveByParity } from './solve-by-parity';
import { Ceiling } from './stability';
import { Entry, NO_HINT, proofs, Table } from './table';

export const MAX_EMPTIES_BY_MOBILITY = 14;
const MIN_EMPTIES_IN_LARGE_TABLE = 12;

const REPLY_COST = 8;
const POTENTIAL_REPLY_COST = 1;
const CORNER_REPLY_COST = 8;
const ODD_QUADRANT_GAIN = 2;
const CORNER_GAIN = 2;
const BESIDE_CORNER_COST = 1;

export function solveByMobility(
  own: u64,
  opponent: u64,
  moves: u64,
  alpha: i32,
  empties: i32,
  odd: u64,
): i32 {
  Clock.count();
  if (empties >= MIN_EMPTIES_IN_LARGE_TABLE) Clock.check();
  if (!moves) {
    const replies = Board.moves(opponent, own);
    return replies
      ? -solveByMobility(opponent, own, replies, ~alpha, empties, odd)
      : Board.finalScore(own, opponent);
  }
  const ceiling = Ceiling.of(own, opponent, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  const bucket =
    empties >= MIN_EMPTIES_IN_LARGE_TABLE ? proofs.bucket(own, opponent) : Table.smallBucket(own, opponent);
  const entry = Table.find(bucket, own, opponent);
  const draft = Entry.draftOf(empties, FULL_WIDTH);
  let hint = NO_HINT;
  if (entry) {
    if (Entry.lower(entry) > alpha) return Entry.lower(entry);
    if (Entry.upper(entry) <= alpha) return Entry.upper(entry);
    hint = Entry.move(entry);
  }

  const list = MoveList.at(empties);
  let end = list;
  // The lowest rank stays out of the list, as most nodes need no other. Nothing here branches: it would be guessed wrong.
  let rank = i32.MAX_VALUE;
  do {
    const square = Bits.first(moves);
    moves &= moves - 1;
    const flips = Board.flips(own, opponent, square);
    const mover = own | flips | Bits.of(square);
    const replies = Board.moves(opponent ^ flips, mover);
    const cost =
      REPLY_COST * Bits.count(replies) +
      POTENTIAL_REPLY_COST * Board.potentialMobility(opponent ^ flips, mover) +
      select<i32>(CORNER_REPLY_COST, 0, (replies & corners) !== 0) -
      ODD_QUADRANT_GAIN * Bits.at(odd, square) -
      CORNER_GAIN * Bits.at(corners, square) +
      BESIDE_CORNER_COST * Bits.at(besideCorners, square);
    MoveList.keep(list, square, flips, replies);
    const next = MoveList.rank(square, select<i32>(FIRST, cost, square === hint));
    store<i32>(end, max(rank, next));
    end += 4;
    rank = min(rank, next);
  } while (moves);

  let best = NO_SCORE;
  let square = NO_HINT;
  // The list's first place holds only the stand-in that `rank` began as.
  for (let next = list + 4; ; next += 4) {
    square = MoveList.square(rank);
    const flips = MoveList.flips(list, square);
    const mover = own | flips | Bits.of(square);
    const replies = MoveList.extra(list, square);
    const nextOdd = odd ^ Parity.quadrantOf(square);
    const score =
      empties - 1 <= MAX_EMPTIES_BY_PARITY
        ? -solveByParity(opponent ^ flips, mover, replies, ~alpha, empties - 1, nextOdd)
        : -solveByMobility(opponent ^ flips, mover, replies, ~alpha, empties - 1, nextOdd);
    best = max(best, score);
    if (best > alpha || next === end) break;
    rank = MoveList.take(next, end);
  }
  Table.save(bucket, own, opponent, Entry.of(draft, alpha, alpha + 1, best, square));
  return best;
}
