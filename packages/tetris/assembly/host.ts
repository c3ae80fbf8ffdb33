// What the kernel imports. Either may throw, which ends the search: each search sets up all that it uses.

/** Called about once a millisecond in a long search. */
export declare function poll(): void;

/** A perfect clear of this many placements is in MOVES. Those with the same tiling have the same hash. */
export declare function reportTiling(hash: u64, placements: i32): void;
