// The transposition tables. A key is the whole board, so two positions are never confused; what lies outside a
// small board is marked in both its halves, as no disc can be.
//
// A bucket is one cache line of two slots: the first keeps the costliest recent search, the second the latest.
//   0 own ^ entry   8 opponent ^ entry, rotated   16 entry   24 search number
// Threads write without locks. Mixing the entry into the key makes a half-written slot match no position.

import { Board, outside } from './bitboard';
import { FULL_WIDTH } from './probcut';
import { SMALL_TABLE, SMALL_TABLE_BYTES, workspace } from './workspace';

const BUCKET_BYTES = 64;
const SLOT_BYTES = 32;
export const NO_HINT = -1;
const UNBOUNDED = i16.MAX_VALUE;

let search: u32 = 0;
/** Mixed into the keys of estimates. Changing it hides them all, at no cost. */
export let salt: u64 = 0;

/** What was stored under an earlier `number` is the first to be replaced. Estimates from before `firstNumber` are hidden. */
export function setSearchNumber(number: u32, firstNumber: u32): void {
  search = number;
  salt = <u64>firstNumber * 0x9e3779b97f4a7c15;
}

/** What a search found, in 64 bits: a lower bound, an upper bound, the move plus one, and the draft. 0 is no entry. */
export class Entry {
  /** The result of a search with the window from `alpha` to `beta`. */
  @inline static of(draft: i32, alpha: i32, beta: i32, score: i32, move: i32): u64 {
    const lower = score > alpha ? score : -UNBOUNDED;
    const upper = score < beta ? score : <i32>UNBOUNDED;
    return Entry.pack(draft, lower, upper, score > alpha ? move : NO_HINT);
  }

  @inline static pack(draft: i32, lower: i32, upper: i32, move: i32): u64 {
    return ((<u64>((draft << 16) | (move + 1))) << 32) | <u64>(<u32>((upper << 16) | (lower & 0xffff)));
  }

  @inline static lower(entry: u64): i32 {
    return <i16>entry;
  }

  @inline static upper(entry: u64): i32 {
    return <i32>entry >> 16;
  }

  @inline static move(entry: u64): i32 {
    return (<i32>(entry >> 32) & 0xffff) - 1;
  }

  /** How thorough the search was; more is costlier. Bounds are only combined with those of the same draft. */
  @inline static draft(entry: u64): i32 {
    return <i32>(entry >> 48);
  }

  @inline static draftOf(depth: i32, selectivity: i32): i32 {
    return depth * (FULL_WIDTH + 1) + selectivity;
  }
}

class Slot {
  /** The slot's entry if it is this position's, and otherwise 0. */
  @inline static read(slot: usize, own: u64, opponent: u64): u64 {
    const entry = load<u64>(slot + 16);
    if ((load<u64>(slot) ^ entry) !== (own ^ outside)) return 0;
    return (load<u64>(slot + 8) ^ rotl<u64>(entry, 32)) === (opponent ^ outside) ? entry : 0;
  }

  @inline static write(slot: usize, own: u64, opponent: u64, entry: u64): void {
    v128.store(slot, i64x2(own ^ outside ^ entry, opponent ^ outside ^ rotl<u64>(entry, 32)));
    v128.store(slot + 16, i64x2(entry, search));
  }
}

function merge(old: u64, entry: u64): u64 {
  const draft = Entry.draft(entry);
  if (Entry.draft(old) > draft) return old;
  let lower = Entry.lower(entry);
  let upper = Entry.upper(entry);
  // Selective searches can contradict each other, and then the newer one stands.
  if (Entry.draft(old) === draft && Entry.lower(old) <= upper && Entry.upper(old) >= lower) {
    lower = max(lower, Entry.lower(old));
    upper = min(upper, Entry.upper(old));
  }
  return Entry.pack(draft, lower, upper, Entry.move(Entry.move(entry) === NO_HINT ? old : entry));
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

  @inline bucket(own: u64, opponent: u64): usize {
    return this.start + <usize>(((Board.hash(own, opponent) >> 32) * this.buckets) >> 32) * BUCKET_BYTES;
  }

  /** Proofs for the last few moves, whose many small results would crowd out the rest, have a table that fits the cache. */
  @inline static smallBucket(own: u64, opponent: u64): usize {
    return (
      workspace +
      SMALL_TABLE +
      (<usize>(Board.hash(own, opponent) >> 40) & (SMALL_TABLE_BYTES - BUCKET_BYTES))
    );
  }

  /** The position's entry, or 0. */
  @inline static find(bucket: usize, own: u64, opponent: u64): u64 {
    const first = Slot.read(bucket, own, opponent);
    return first ? first : Slot.read(bucket + SLOT_BYTES, own, opponent);
  }

  static save(bucket: usize, own: u64, opponent: u64, entry: u64): void {
    let slot = bucket;
    let old = Slot.read(slot, own, opponent);
    if (!old) {
      slot += SLOT_BYTES;
      old = Slot.read(slot, own, opponent);
    }
    if (old) {
      entry = merge(old, entry);
    } else if (
      load<u32>(bucket + 24) !== search ||
      Entry.draft(load<u64>(bucket + 16)) <= Entry.draft(entry)
    ) {
      v128.store(slot, v128.load(bucket));
      v128.store(slot + 16, v128.load(bucket + 16));
      slot = bucket;
    }
    Slot.write(slot, own, opponent, entry);
  }
}

/** Searches to the end of the game. What they prove stays true, so it serves later searches too. */
export const proofs = changetype<Table>(memory.data(16, 8));
/** Searches that end in the evaluation. */
export const estimates = changetype<Table>(memory.data(16, 8));

/** Shares out zeroed memory. */
export function placeTables(start: usize, bytes: usize): void {
  const quarter = bytes / 4;
  proofs.place(start, 3 * quarter);
  estimates.place(start + 3 * quarter, quarter);
}

export function clearTables(): void {
  memory.fill(workspace + SMALL_TABLE, 0, SMALL_TABLE_BYTES);
  proofs.clear();
  estimates.clear();
}
