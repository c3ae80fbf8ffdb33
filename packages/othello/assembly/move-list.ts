// The moves of one node, as ranks: a cost above the square's eight bits, so that sorting numbers sorts moves.
// What was computed to rank a move is kept by square, to be used again when it is searched.

import { SQUARES } from './bitboard';
import { MOVE_LISTS, workspace } from './workspace';

const RANKS_BYTES = SQUARES * 4;
const LIST_BYTES = RANKS_BYTES + SQUARES * 16;

/** Below every other cost. */
export const FIRST = -(1 << 22);
const PUT_OFF = 1 << 22;

export class MoveList {
  /** One list for each number of empty squares, which is enough, as a node's children have fewer. */
  @inline static at(empties: i32): usize {
    return workspace + MOVE_LISTS + <usize>empties * LIST_BYTES;
  }

  @inline static rank(square: i32, cost: i32): i32 {
    return (cost << 8) | square;
  }

  /** Returns the list's new end. */
  @inline static add(end: usize, square: i32, cost: i32): usize {
    store<i32>(end, MoveList.rank(square, cost));
    return end + 4;
  }

  /** The lowest rank from `next` on. Most nodes need only their first move, so nothing is sorted ahead. */
  @inline static take(next: usize, end: usize): i32 {
    let least = load<i32>(next);
    for (let other = next + 4; other < end; other += 4) {
      const rank = load<i32>(other);
      store<i32>(other, max(least, rank));
      least = min(least, rank);
    }
    return least;
  }

  /** Returns a move that was just taken to the list, to come last. False if it has been put off before. */
  @inline static putOff(next: usize, rank: i32): bool {
    store<i32>(next, MoveList.rank(MoveList.square(rank), PUT_OFF));
    return MoveList.cost(rank) !== PUT_OFF;
  }

  @inline static square(rank: i32): i32 {
    return rank & 0xff;
  }

  @inline static cost(rank: i32): i32 {
    return rank >> 8;
  }

  /** `extra` is the move's replies in the solver, and its history key in the midgame. */
  @inline static keep(list: usize, square: i32, flips: u64, extra: u64): void {
    store<u64>(list + RANKS_BYTES + (square << 4), flips);
    store<u64>(list + RANKS_BYTES + 8 + (square << 4), extra);
  }

  @inline static flips(list: usize, square: i32): u64 {
    return load<u64>(list + RANKS_BYTES + (square << 4));
  }

  @inline static extra(list: usize, square: i32): u64 {
    return load<u64>(list + RANKS_BYTES + 8 + (square << 4));
  }
}
