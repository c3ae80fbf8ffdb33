// The host stops a search by throwing from `checkpoint`. Nothing here needs unwinding: the tables only ever
// hold the results of finished searches.

declare function checkpoint(): void;

const NODES_BETWEEN_CHECKS = 2048;

let nodes: u64 = 0;
let nextCheck: u64 = 0;

export class Clock {
  @inline static count(): void {
    nodes++;
  }

  @inline static tick(): void {
    nodes++;
    Clock.check();
  }

  /** Now and then lets the host look at the time. */
  @inline static check(): void {
    if (nodes < nextCheck) return;
    nextCheck = nodes + NODES_BETWEEN_CHECKS;
    checkpoint();
  }
}

/** Checkpoints then fall on the same nodes as in a new kernel. */
export function resetClock(): void {
  nodes = 0;
  nextCheck = 0;
}

export function nodeCount(): f64 {
  return <f64>nodes;
}
