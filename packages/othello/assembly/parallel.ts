// How threads share a search (ABDADA; Weill, 1996). They all search the same tree, over shared tables. Each shows
// the nodes that it is inside, and puts off any move but a node's first while another thread is searching it. By the
// time it comes back to that move, the table usually has the result.

import { SQUARES } from './bitboard';
import { Entry, proofs, Table } from './table';

const MAX_THREADS = 64;
// A thread's path has a step for each number of empty squares:   0 own   8 opponent   16 alpha   20 draft, if solving
const STEP_BYTES = 32;
const PATH_BYTES = (SQUARES + 2) * STEP_BYTES;
const PATHS = memory.data(MAX_THREADS * PATH_BYTES, 64);

let path = PATHS;
let pathsEnd = PATHS;

export function joinThreads(index: i32, count: i32): void {
  path = PATHS + index * PATH_BYTES;
  pathsEnd = PATHS + count * PATH_BYTES;
}

export class Parallel {
  @inline static isOn(): bool {
    return pathsEnd !== PATHS;
  }

  @inline static enter(empties: i32, own: u64, opponent: u64, alpha: i32, draft: i32): void {
    const step = path + empties * STEP_BYTES;
    store<u64>(step, own);
    store<u64>(step, opponent, 8);
    store<i32>(step, alpha, 16);
    store<i32>(step, draft, 20);
  }

  @inline static leave(empties: i32): void {
    Parallel.enter(empties, 0, 0, 0, 0);
  }

  /** Whether another thread is searching this position. */
  static isTaken(empties: i32, own: u64, opponent: u64): bool {
    for (let step = PATHS + empties * STEP_BYTES; step < pathsEnd; step += PATH_BYTES) {
      if (load<u64>(step) === own && load<u64>(step, 8) === opponent) return true;
    }
    return false;
  }
}

/** Whether another thread has solved a node that this one is still inside. Starting again then skips it. */
export function isOvertaken(): bool {
  for (let step = path; step < path + PATH_BYTES; step += STEP_BYTES) {
    const draft = load<i32>(step, 20);
    if (!draft) continue;
    const own = load<u64>(step);
    const opponent = load<u64>(step, 8);
    const alpha = load<i32>(step, 16);
    const entry = Table.find(proofs.bucket(own, opponent), own, opponent);
    if (Entry.draft(entry) >= draft && (Entry.lower(entry) > alpha || Entry.upper(entry) <= alpha))
      return true;
  }
  return false;
}

/** For after a search that was cut short. */
export function leavePath(): void {
  memory.fill(path, 0, PATH_BYTES);
}
