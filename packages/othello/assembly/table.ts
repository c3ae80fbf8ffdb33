// What earlier searches found. A key is the whole board, so two positions are never confused; what lies
// outside a small board is marked in both its halves, as no disc can be.
// A bucket is one cache line of two entries: the first keeps the costliest recent search, the second the latest.
//   0 own   8 foe   16 lower bound   18 upper bound   20 move   22 draft   24 search number

import { outside } from './bitboard';

const BUCKET_BYTES = 64;
const ENTRY_BYTES = 32;
export const NO_HINT = -1;
/**
 * A search's `caution` is how many tenths of a standard error a shallow search must clear a bound by, to stand in
 * for the deep one. The highest caution means that it never does.
 */
export const NO_RISK = 63;
const UNBOUNDED = i16.MAX_VALUE;

let search: u32 = 0;

/** Marks what is stored so far as old, and so first to be replaced. */
export function beginSearch(): void {
  search++;
}

export class Entry {
  @inline static lower(entry: usize): i32 {
    return load<i16>(entry, 16);
  }

  @inline static upper(entry: usize): i32 {
    return load<i16>(entry, 18);
  }

  @inline static move(entry: usize): i32 {
    return load<i16>(entry, 20);
  }

  /** How thorough the search was; more is costlier. Bounds are only combined with those of the same draft. */
  @inline static draft(entry: usize): i32 {
    return load<u16>(entry, 22);
  }

  @inline static draftOf(depth: i32, caution: i32): i32 {
    return depth * (NO_RISK + 1) + caution;
  }

  @inline static isCurrent(entry: usize): bool {
    return load<u32>(entry, 24) === search;
  }

  @inline static holds(entry: usize, own: u64, foe: u64): bool {
    return ((load<u64>(entry) ^ own ^ outside) | (load<u64>(entry, 8) ^ foe ^ outside)) === 0;
  }
}

@unmanaged
export class Table {
  start: usize;
  buckets: u64;

  place(start: usize, bytes: usize): void {
    this.start = start;
    this.buckets = bytes / BUCKET_BYTES;
  }

  clear(): void {
    memory.fill(this.start, 0, <usize>this.buckets * BUCKET_BYTES);
  }

  @inline bucket(own: u64, foe: u64): usize {
    const mixed = own * 0x9e3779b97f4a7c15 + rotl<u64>(foe * 0xc2b2ae3d27d4eb4f, 29);
    const hash = ((mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93) >> 32;
    return this.start + <usize>((hash * this.buckets) >> 32) * BUCKET_BYTES;
  }

  /** The position's entry, or 0. */
  @inline static find(bucket: usize, own: u64, foe: u64): usize {
    if (Entry.holds(bucket, own, foe)) return bucket;
    return Entry.holds(bucket + ENTRY_BYTES, own, foe) ? bucket + ENTRY_BYTES : 0;
  }

  /** Records the result of a search with the window from `alpha` to `beta`. */
  static save(
    bucket: usize,
    own: u64,
    foe: u64,
    draft: i32,
    alpha: i32,
    beta: i32,
    score: i32,
    move: i32,
  ): void {
    let entry = Table.find(bucket, own, foe);
    let lower = score > alpha ? score : -UNBOUNDED;
    let upper = score < beta ? score : <i32>UNBOUNDED;
    if (entry) {
      if (score <= alpha) move = Entry.move(entry);
      if (Entry.isCurrent(entry) && Entry.draft(entry) > draft) return;
      // Selective searches can contradict each other, and then the newer one stands.
      if (
        Entry.isCurrent(entry) &&
        Entry.draft(entry) === draft &&
        Entry.lower(entry) <= upper &&
        Entry.upper(entry) >= lower
      ) {
        lower = max(lower, Entry.lower(entry));
        upper = min(upper, Entry.upper(entry));
      }
    } else {
      if (score <= alpha) move = NO_HINT;
      entry = bucket + ENTRY_BYTES;
      if (!Entry.isCurrent(bucket) || Entry.draft(bucket) <= draft) {
        v128.store(entry, v128.load(bucket));
        v128.store(entry, v128.load(bucket, 16), 16);
        entry = bucket;
      }
      store<u64>(entry, own ^ outside);
      store<u64>(entry, foe ^ outside, 8);
    }
    store<i16>(entry, lower, 16);
    store<i16>(entry, upper, 18);
    store<i16>(entry, move, 20);
    store<u16>(entry, draft, 22);
    store<u32>(entry, search, 24);
  }
}

/** Searches to the end of the game. What they prove stays true, so it serves later searches too. */
export const proofs = changetype<Table>(memory.data(16, 8));
/** The same for the last few moves, whose many small results would crowd out the rest. It fits the cache. */
export const smallProofs = changetype<Table>(memory.data(16, 8));
/** Searches that end in the evaluation. */
export const estimates = changetype<Table>(memory.data(16, 8));

const SMALL_BYTES: usize = 1 << 18;
export const LEAST_TABLE_BYTES: usize = 1 << 20;

/** Shares out zeroed memory, a whole number of mebibytes. */
export function placeTables(start: usize, bytes: usize): void {
  const quarter = bytes / 4;
  smallProofs.place(start, SMALL_BYTES);
  proofs.place(start + SMALL_BYTES, 3 * quarter - SMALL_BYTES);
  estimates.place(start + 3 * quarter, quarter);
}

export function clearTables(): void {
  smallProofs.clear();
  proofs.clear();
  estimates.clear();
}
