// What a depth-first search keeps for each piece along its line of play.

import { FIELD_BYTES, Field } from './field';
import { LIST_BYTES } from './moves';

const LONGEST_LINE: i32 = 64;

/** The host writes the first field's rows, and the queue: a byte for each piece. */
export const FIELDS: usize = memory.data((LONGEST_LINE + 1) * FIELD_BYTES, 16);
export const QUEUE: usize = memory.data(LONGEST_LINE);
/** Moves for the host, or from it. */
export const MOVES: usize = memory.data(4 * LIST_BYTES, 16);
const LISTS: usize = memory.data(LONGEST_LINE * LIST_BYTES, 16);

export class Line {
  @inline static field(ply: i32): Field {
    return Field.at(FIELDS, ply);
  }

  @inline static list(ply: i32): usize {
    return LISTS + ply * LIST_BYTES;
  }

  @inline static piece(index: i32): i32 {
    return load<u8>(QUEUE + index);
  }
}
