// What the searches have found. A bucket has two entries: the first keeps this task's deepest search, the second the
// latest. Entries from before `forgetEntries` count as empty, so that forgetting takes no time.
//   0 the key, its low 16 bits replaced by the task's number   8, 10 what was found   12 move   14 depth

const ENTRY_BYTES = 16;
const BUCKET_BYTES = 2 * ENTRY_BYTES;
const TASK_MASK: u64 = 0xffff;
/** The key's low bits choose the bucket, so that those lost to the task's number still count. */
const INDEX_BITS: u64 = 27;

let start: usize = 0;
let buckets: u64 = 0;
let task: u64 = 0;
/** The first task whose entries count. */
let firstTask: u64 = 1;

export function placeTable(address: usize, bytes: usize): void {
  start = address;
  buckets = bytes / BUCKET_BYTES;
}

/** From the next task on. */
export function forgetEntries(): void {
  firstTask = task + 1;
}

export function ageEntries(): void {
  if (++task <= TASK_MASK) return;
  memory.fill(start, 0, <usize>buckets * BUCKET_BYTES);
  task = 1;
  firstTask = 1;
}

export class Table {
  @inline static bucket(key: u64): usize {
    return start + <usize>(((key & ((1 << INDEX_BITS) - 1)) * buckets) >> INDEX_BITS) * BUCKET_BYTES;
  }

  @inline static holds(entry: usize, key: u64): bool {
    return load<u64>(entry) - ((key & ~TASK_MASK) | firstTask) <= task - firstTask;
  }

  /** The key's entry, or 0. */
  @inline static find(key: u64): usize {
    const bucket = Table.bucket(key);
    if (Table.holds(bucket, key)) return bucket;
    return Table.holds(bucket + ENTRY_BYTES, key) ? bucket + ENTRY_BYTES : 0;
  }

  static save(key: u64, lower: i32, upper: i32, move: i32, depth: i32): void {
    let entry = Table.find(key);
    if (!entry) {
      entry = Table.bucket(key);
      if ((load<u64>(entry) & TASK_MASK) === task && Entry.depth(entry) > depth) entry += ENTRY_BYTES;
      else if ((load<u64>(entry) & TASK_MASK) === task) v128.store(entry, v128.load(entry), ENTRY_BYTES);
    }
    store<u64>(entry, (key & ~TASK_MASK) | task);
    store<i16>(entry, lower, 8);
    store<i16>(entry, upper, 10);
    store<i16>(entry, move, 12);
    store<i16>(entry, depth, 14);
  }
}

export class Entry {
  @inline static lower(entry: usize): i32 {
    return load<i16>(entry, 8);
  }

  @inline static upper(entry: usize): i32 {
    return load<i16>(entry, 10);
  }

  @inline static move(entry: usize): i32 {
    return load<i16>(entry, 12);
  }

  @inline static depth(entry: usize): i32 {
    return load<i16>(entry, 14);
  }
}
