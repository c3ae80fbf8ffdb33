// A history heuristic. Across a search tree, a move that flips the same discs in the same surroundings changes the
// evaluation by much the same amount. Looking that gain up costs a fraction of an evaluation, and it is close
// enough to order moves by and to skip the hopeless ones.

import { Board } from './bitboard';
import { DISC } from './evaluation';
import { HISTORY, HISTORY_BYTES, workspace } from './workspace';

/** A little hopeful, so that a move is tried before it is judged. */
const UNKNOWN_GAIN = DISC / 2;

// An entry is 32 bits: 16 of the key, to tell it from others in the same slot, above the gain.
export class History {
  @inline static key(own: u64, opponent: u64, square: i32, flips: u64): u32 {
    const near = Board.neighbours(square);
    return <u32>(Board.hash((own & near) + square, (opponent & near) + flips * 3) >> 32);
  }

  @inline private static slot(key: u32): usize {
    return workspace + HISTORY + (key & (HISTORY_BYTES - 4));
  }

  @inline static gain(key: u32): i32 {
    const entry = load<u32>(History.slot(key));
    return (entry ^ key) >> 16 ? UNKNOWN_GAIN : <i32>(<i16>entry);
  }

  @inline static learn(key: u32, gain: i32): void {
    const entry = load<u32>(History.slot(key));
    const mean = (entry ^ key) >> 16 ? gain : (<i32>(<i16>entry) + gain) >> 1;
    store<u32>(History.slot(key), (key & 0xffff0000) | (mean & 0xffff));
  }
}

export function clearHistory(): void {
  memory.fill(workspace + HISTORY, 0, HISTORY_BYTES);
}
