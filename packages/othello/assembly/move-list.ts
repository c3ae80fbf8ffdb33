// The moves of one node, as ranks: a cost above the square's eight bits, so that sorting numbers sorts moves.
// What was computed to rank a move is kept by square, to be used again when it is searched.

import { SQUARES } from './bitboard';

const RANKS_BYTES = SQUARES * 4;
const LIST_BYTES = RANKS_BYTES + SQUARES * 16;
/** One list for each number of empty squares, which is enough, as a node's children have fewer. */
const LISTS = memory.data((SQUARES + 1) * LIST_BYTES, 16);

/** Below every other cost. */
export const FIRST = -(1 << 22);

export class MoveList {
  @inline static at(empties: i32): usize {
    return LISTS + <usize>empties * LIST_BYTES;
  }

  /** Returns the list's new end. */
  @inline static add(end: usize, square: i32, cost: i32): usize {
    store<i32>(end, (cost << 8) | square);
    return end + 4;
  }

  /** The cheapest square from `next` on. Most nodes need only their first move, so nothing is sorted ahead. */
  @inline static take(next: usize, end: usize): i32 {
    let least = load<i32>(next);
    for (let other = next + 4; other < end; other += 4) {
      const rank = load<i32>(other);
      store<i32>(other, max(least, rank));
      least = min(least, rank);
    }
    return least & 0xff;
  }

  @inline static keep(list: usize, square: i32, flips: u64, replies: u64): void {
    store<u64>(list + (square << 4), flips, RANKS_BYTES);
    store<u64>(list + (square << 4), replies, RANKS_BYTES + 8);
  }

  @inline static flips(list: usize, square: i32): u64 {
    return load<u64>(list + (square << 4), RANKS_BYTES);
  }

  @inline static replies(list: usize, square: i32): u64 {
    return load<u64>(list + (square << 4), RANKS_BYTES + 8);
  }
}
