// The host stops a search by throwing from `checkpoint`, and then takes back the moves left on the board.

declare function checkpoint(): void;

const NODES_BETWEEN_CHECKS = 512;

let nodes: u64 = 0;

export class Clock {
  @inline static tick(): void {
    if (++nodes % NODES_BETWEEN_CHECKS === 0) checkpoint();
  }

  static reset(): void {
    nodes = 0;
  }
}

export function nodeCount(): f64 {
  return <f64>nodes;
}
