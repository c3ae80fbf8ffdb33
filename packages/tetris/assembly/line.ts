// What a depth-first search keeps for each piece along its line of play.

import { FIELD_BYTES, Field } from './field';
import { LIST_BYTES } from './moves';

const MAX_PLIES: i32 = 64;

/** The host writes the first field's rows, and the queue: a byte for each piece. */
const FIELDS: usize = memory.data((MAX_PLIES + 1) * FIELD_BYTES, 16);
export const QUEUE: usize = memory.data(256);
/** Two pieces' placements, each with more than one spin. */
export const MAX_CHOICES: i32 = LIST_BYTES;
/** Moves for the host, or from it. */
export const MOVES: usize = memory.data(4 * MAX_CHOICES, 16);
const LISTS: usize = memory.data(MAX_PLIES * LIST_BYTES, 16);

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
