// The queues of a perfect clear search, as a tree that the host writes: queues that start alike share their nodes,
// and so their search. Node 0 is the root, which is nobody's child.

export const NO_PIECE: i32 = 7;
const NODE_BYTES: i32 = 36;
const MAX_NODES: i32 = 1 << 18;

export const TREE: usize = memory.data(MAX_NODES * NODE_BYTES, 16);

export class QueueTree {
  /** The node after this piece, or 0. NO_PIECE ends a queue whose last piece is to come out of hold. */
  @inline static child(node: i32, piece: i32): i32 {
    return load<i32>(node * NODE_BYTES + (piece << 2), TREE);
  }

  /** How many of the queues through a node have no perfect clear yet. */
  @inline static unsolved(node: i32): i32 {
    return load<i32>(node * NODE_BYTES, TREE + 32);
  }

  @inline static solve(node: i32, queues: i32): void {
    store<i32>(node * NODE_BYTES, QueueTree.unsolved(node) - queues, TREE + 32);
  }

  /** A bit for each piece that comes next in a queue that is unsolved. */
  @inline static nextPieces(node: i32): i32 {
    let pieces = 0;
    for (let piece = 0; piece <= NO_PIECE; piece++) {
      const child = QueueTree.child(node, piece);
      pieces |= (<i32>(child !== 0 && QueueTree.unsolved(child) > 0)) << piece;
    }
    return pieces;
  }
}
