import { Bits } from './bitboard';
import { cols, rows } from './shape';

// An entry is 64 bits, and two of them make a bucket: one kept for the most work, one for the latest.
//   48 bits: the low end of the hash | 4: log of the work | 6: 32 - upper bound | 6: lower bound + 32
// The hash is a bijection of the position, and with 65,536 buckets or more the bucket fixes what its
// top 16 bits can be. So a match is never a collision. All zeros says nothing about any position.

const MIN_BUCKETS = 1 << 16;
const BUCKET_SHIFT = 4;
const DATA_BITS = 16;
const WORK_SHIFT = 12;
const MAX_WORK = 15;
const BOUND_BITS = 6;
const BOUND_MASK = 63;
const BOUND_BIAS = 32;
export const NO_BOUND = -BOUND_BIAS;
/** Any odd number would be a bijection; this one, from the golden ratio, also mixes well. */
const MULTIPLIER: u64 = 0x9e3779b97f4a7c15;

/**
 * A miss in the processor's cache costs as much as a node. So positions with at most this many plies
 * to go, which are many and cheap, have a first MiB of their own that stays in the cache.
 */
const NEAR_HORIZON = 20;
/** With more discs than this, a position and its mirror image are seldom both met. */
const MIRROR_DISCS = 14;

const START: usize = 1 << 16;
let farStart = START;
let farBuckets: u64 = MIN_BUCKETS;

/** The host has made room for this many MiB after the first page, which holds all other data. */
export function setTableSize(mebibytes: i32): void {
  if (mebibytes === 1) return;
  farStart = START + (MIN_BUCKETS << BUCKET_SHIFT);
  farBuckets = <u64>(mebibytes - 1) * MIN_BUCKETS;
}

export class Table {
  static clear(): void {
    memory.fill(farStart, 0, (<usize>farBuckets) << BUCKET_SHIFT);
    memory.fill(START, 0, farStart - START);
  }

  /** About how many plies a search for this goal can last. */
  @inline static horizon(empties: i32, goal: i32): i32 {
    return empties + 1 - abs(2 * goal - 1);
  }

  /** Adding the mover's discs to all discs gives each position a number of its own. */
  @inline static hash(mine: u64, filled: u64, empties: i32): u64 {
    let key = mine + filled;
    if (empties >= rows * cols - MIRROR_DISCS) key = min(key, Bits.mirror(key));
    return key * MULTIPLIER;
  }

  @inline static bucket(hash: u64, empties: i32, goal: i32): usize {
    const isNear = Table.horizon(empties, goal) <= NEAR_HORIZON;
    const index = ((hash >> 32) * select<u64>(MIN_BUCKETS, farBuckets, isNear)) >> 32;
    return select(START, farStart, isNear) + ((<usize>index) << BUCKET_SHIFT);
  }

  /**
   * What is known of a position, to be read with `lower` and `upper`. It does not branch, so
   * misses overlap.
   */
  @inline static find(bucket: usize, hash: u64): i32 {
    const kept = load<u64>(bucket) ^ (hash << DATA_BITS);
    const latest = load<u64>(bucket, 8) ^ (hash << DATA_BITS);
    const closest = min(kept, latest);
    return select(<i32>closest, 0, closest < 1 << DATA_BITS);
  }

  /** A lower bound on the score of the move that leads to this position; `NO_BOUND` if there is none. */
  @inline static assuredByMoveTo(mine: u64, filled: u64, empties: i32, goal: i32): i32 {
    const hash = Table.hash(mine, filled, empties);
    return -Table.upper(Table.find(Table.bucket(hash, empties, goal), hash));
  }

  @inline static lower(known: i32): i32 {
    return (known & BOUND_MASK) - BOUND_BIAS;
  }

  @inline static upper(known: i32): i32 {
    return BOUND_BIAS - ((known >> BOUND_BITS) & BOUND_MASK);
  }

  @inline static save(bucket: usize, hash: u64, lower: i32, upper: i32, nodes: u64): void {
    const work = min(MAX_WORK, (64 - <i32>clz(nodes)) >> 1);
    const entry = (hash << DATA_BITS) | <u64>(((BOUND_BIAS - upper) << BOUND_BITS) | (lower + BOUND_BIAS));
    const kept = load<u64>(bucket);
    const keptWork = (<i32>kept >> WORK_SHIFT) & MAX_WORK;
    if ((kept ^ entry) >> DATA_BITS === 0) {
      store<u64>(bucket, entry | <u64>(max(work, keptWork) << WORK_SHIFT));
    } else {
      const fresh = entry | <u64>(work << WORK_SHIFT);
      store<u64>(bucket, select(fresh, kept, work >= keptWork));
      store<u64>(bucket, select(kept, fresh, work >= keptWork), 8);
    }
  }
}
