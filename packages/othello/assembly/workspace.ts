// The memory that one thread's search writes as it goes. Threads share the weights and the large tables, and
// each has a workspace of its own.

export const EVALUATION_CACHE_BYTES = 1 << 19;
export const SMALL_TABLE_BYTES = 1 << 18;
export const HISTORY_BYTES = 1 << 16;
const PV_BYTES = 1 << 16;
const MOVE_LISTS_BYTES = 82 << 10;
// Each has room for any line of play, with a pass before every move.
const CODES_BYTES = 11 << 10;
const BOARDS_BYTES = 33 << 10;

// Where each part starts.
export const EVALUATION_CACHE = 0;
export const SMALL_TABLE = EVALUATION_CACHE + EVALUATION_CACHE_BYTES;
export const HISTORY = SMALL_TABLE + SMALL_TABLE_BYTES;
export const PV = HISTORY + HISTORY_BYTES;
export const MOVE_LISTS = PV + PV_BYTES;
export const CODES = MOVE_LISTS + MOVE_LISTS_BYTES;
export const BOARDS = CODES + CODES_BYTES;
/** Just under a mebibyte. */
const WORKSPACE_BYTES = BOARDS + BOARDS_BYTES;

/** A WebAssembly global, of which each thread has its own. */
export let workspace = memory.data(WORKSPACE_BYTES, 64);

export function setWorkspace(start: usize): void {
  workspace = start;
}
