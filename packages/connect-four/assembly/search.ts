import { Bits } from './bitboard';
import { FollowUp, UNBOUNDED } from './follow-up';
import { poll } from './host';
import { Ordering } from './ordering';
import { board } from './shape';
import { NO_BOUND, Table } from './table';

// Scores follow from the number of empty cells alone: to win with the next disc scores
// (empties + 1) >> 1, and to lose to the one after it scores -(empties >> 1).

/** With no more plies to go than this, looking up every child costs more than it saves. */
const CHILD_LOOKUP_HORIZON = 10;

// One frame for each number of empty cells. A move's cell and the mover's threats after it are in a
// slot; the order is a list of ratings, each with its slot's number in the low bits.
const MAX_MOVES = 32;
const SLOT_BITS = 5;
const SLOTS = MAX_MOVES * 4;
const FRAME_BYTES = SLOTS + MAX_MOVES * 16;
/**
 * In the first page, past the compiler's data. As data of its own it would put 40 kB of
 * zeros in the binary.
 */
const FRAMES = (1 << 16) - 64 * FRAME_BYTES;

let nodes: u64 = 0;
let nextPoll: u64 = 0;

export function nodeCount(): f64 {
  return <f64>nodes;
}

export function pollAfter(count: i32): void {
  nextPoll = nodes + count;
}

/**
 * Whether the mover, who has no win in one, can score at least `goal`. A result of `goal` or more
 * is a lower bound on the score, and any other is an upper bound.
 */
export function search(
  mine: u64,
  theirs: u64,
  myThreats: u64,
  theirThreats: u64,
  empties: i32,
  goal: i32,
): i32 {
  const filled = mine | theirs;
  let moves = Bits.playable(filled);
  const forced = moves & theirThreats;
  if (forced) moves = Bits.hasSeveral(forced) ? 0 : forced;
  moves &= ~(theirThreats >> 1);
  if (!moves) return -(empties >> 1);
  if (empties <= 2) return 0;

  const worst = -((empties - 2) >> 1);
  if (worst >= goal) return worst;
  const winInThree = (empties - 1) >> 1;
  if (winInThree < goal) return winInThree;

  const empty = board ^ filled;
  if (!Bits.hasSeveral(moves)) {
    const threats = Bits.threats(mine | moves, empty ^ moves);
    const assured = -FollowUp.bound(theirs, mine | moves, threats, empties - 1);
    if (assured >= goal) return assured;
    return -search(theirs, mine | moves, theirThreats & ~moves, threats, empties - 1, 1 - goal);
  }

  // These two questions are so shallow that the table and the ordering would cost more than they save.
  if (goal === winInThree) {
    for (let rest = moves; rest; rest &= rest - 1) {
      const move = Bits.lowest(rest);
      if (Bits.isUnstoppable(Bits.threats(mine | move, empty ^ move), filled | move)) return winInThree;
    }
    return winInThree - 1;
  }
  if (goal === worst + 1) {
    for (let rest = moves; rest; rest &= rest - 1) {
      const move = Bits.lowest(rest);
      const threats = Bits.threats(mine | move, empty ^ move);
      const found = -search(theirs, mine | move, theirThreats, threats, empties - 1, 1 - goal);
      if (found >= goal) return found;
    }
    return worst;
  }

  const hash = Table.hash(mine, filled, empties);
  const bucket = Table.bucket(hash, empties, goal);
  const known = Table.find(bucket, hash);
  if (Table.lower(known) >= goal) return Table.lower(known);
  if (Table.upper(known) < goal) return Table.upper(known);

  const nodesBefore = nodes++;
  if (nodesBefore >= nextPoll) pollAfter(poll());

  // First, whatever settles the question without going deeper.
  const frame = FRAMES + empties * FRAME_BYTES;
  const looksUpChildren = Table.horizon(empties, goal) > CHILD_LOOKUP_HORIZON;
  let count = 0;
  let bounded: u64 = 0;
  let assured = -UNBOUNDED;
  for (let rest = moves; rest; rest &= rest - 1) {
    const move = Bits.lowest(rest);
    const threats = Bits.threats(mine | move, empty ^ move);
    if (Bits.isUnstoppable(threats, filled | move)) return winInThree;
    const followed = -FollowUp.bound(theirs, mine | move, threats, empties - 1);
    if (followed >= goal) return followed;
    if (looksUpChildren) {
      const atLeast = Table.assuredByMoveTo(theirs, filled | move, empties - 1, 1 - goal);
      assured = max(assured, atLeast);
      bounded |= select(move, 0, atLeast !== NO_BOUND);
    }
    store<u64>(frame + (count << 4), move, SLOTS);
    store<u64>(frame + (count << 4), threats, SLOTS + 8);
    count++;
  }
  if (assured >= goal) return assured;

  const role = Ordering.role(goal, empties);
  // A threat straight above one of theirs is never reached.
  const worthless = myThreats | (theirThreats << 1);
  Ordering.prepare(mine, theirs, empties);
  for (let slot = 0; slot < count; slot++) {
    const move = load<u64>(frame + (slot << 4), SLOTS);
    const made = load<u64>(frame + (slot << 4), SLOTS + 8) & ~worthless;
    const rating = Ordering.rate(move, mine, filled, myThreats, made, (move & bounded) !== 0, role);
    store<i32>(frame + (slot << 2), (rating << SLOT_BITS) | slot);
  }

  let best = -UNBOUNDED;
  let tried: u64 = 0;
  for (let left = count; left > 0; left--) {
    // Most nodes need one move or all of them, so picking the best each time beats sorting.
    let top = i32.MIN_VALUE;
    for (let slot = 0; slot < count; slot++) top = max(top, load<i32>(frame + (slot << 2)));
    const slot = top & (MAX_MOVES - 1);
    store<i32>(frame + (slot << 2), i32.MIN_VALUE);

    const move = load<u64>(frame + (slot << 4), SLOTS);
    const threats = load<u64>(frame + (slot << 4), SLOTS + 8);
    best = max(best, -search(theirs, mine | move, theirThreats, threats, empties - 1, 1 - goal));
    if (best >= goal) {
      if (tried) Ordering.learn(move, role, 1);
      for (; tried; tried &= tried - 1) Ordering.learn(tried, role, -1);
      Table.save(bucket, hash, best, Table.upper(known), nodes - nodesBefore);
      return best;
    }
    tried |= move;
  }
  Table.save(bucket, hash, Table.lower(known), best, nodes - nodesBefore);
  return best;
}
