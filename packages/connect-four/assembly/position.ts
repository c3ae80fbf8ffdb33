import { Bits } from './bitboard';
import { FollowUp } from './follow-up';
import { Ordering } from './ordering';
import { search } from './search';
import { board } from './shape';
import { Table } from './table';

// Questions about single moves in a position where nobody has a line. Unlike the search,
// they assume nothing else.

/**
 * Whether a move scores at least `goal`. A result of `goal` or more is a lower bound, and
 * any other an upper one.
 */
export function probe(mine: u64, theirs: u64, move: u64, goal: i32): i32 {
  const empty = board ^ (mine | theirs | move);
  const empties = <i32>popcnt(empty);
  if (threatsOf(mine, move)) return (empties + 2) >> 1;
  if (!empty) return 0;
  const theirThreats = threatsOf(theirs, empty);
  if (theirThreats & Bits.playable(mine | theirs | move)) return -((empties + 1) >> 1);
  return -search(theirs, mine | move, theirThreats, threatsOf(mine | move, empty), empties, 1 - goal);
}

/** Of these moves, the one to probe first for this goal. */
export function mostPromising(mine: u64, theirs: u64, moves: u64, goal: i32): u64 {
  const filled = mine | theirs;
  const empty = board ^ filled;
  const empties = <i32>popcnt(empty);
  const before = threatsOf(mine, empty);
  if (moves & before) return Bits.lowest(moves & before);

  const theirThreats = threatsOf(theirs, empty);
  const forced = Bits.playable(filled) & theirThreats;
  const safe = (forced ? moves & forced : moves) & ~(theirThreats >> 1);
  if (!Bits.hasSeveral(safe)) return safe ? safe : Bits.lowest(moves);

  let choice: u64 = 0;
  let highest = i32.MIN_VALUE;
  Ordering.prepare(mine, theirs, empties);
  for (let rest = safe; rest; rest &= rest - 1) {
    const move = Bits.lowest(rest);
    const after = threatsOf(mine | move, empty ^ move);
    if (
      Bits.isUnstoppable(after, filled | move) ||
      Table.assuredByMoveTo(theirs, filled | move, empties - 1, 1 - goal) >= goal ||
      -FollowUp.bound(theirs, mine | move, after, empties - 1) >= goal
    ) {
      return move;
    }
    const rating = Ordering.rate(
      move,
      mine,
      filled,
      before,
      after & ~before,
      false,
      Ordering.role(goal, empties),
    );
    if (rating > highest) {
      choice = move;
      highest = rating;
    }
  }
  return choice;
}

/** Not inlined: this code runs seldom, so it is best kept small. */
function threatsOf(discs: u64, empty: u64): u64 {
  return Bits.threats(discs, empty);
}
