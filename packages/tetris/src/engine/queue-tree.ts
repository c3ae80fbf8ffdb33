// Queues as the kernel's perfect clear search reads them: see assembly/queue-tree.ts.

import { PIECE_TYPES } from '../pieces';

/** With the longest queues, these just fit the kernel's room for nodes. */
export const QUEUES_PER_TREE = 5040;
/** In place of a piece: an empty hold, or the end of a queue. */
export const NO_PIECE = '-';

const LETTERS = PIECE_TYPES.join('') + NO_PIECE;
const NODE_SIZE = LETTERS.length + 1;
/** Where the root keeps its count of unsolved queues. */
export const UNSOLVED = LETTERS.length;

/**
 * Writes sorted queues of one length. With `sharesEnds`, nodes that have the same ways on are one node, which saves
 * searching them again, but leaves no way to count queues.
 */
export function writeTree(tree: Int32Array, queues: readonly string[], sharesEnds: boolean): void {
  const written = new Map<string, number>();
  let size = 1;

  function nodeOf(start: number, end: number, depth: number): number[] {
    const node = Array<number>(NODE_SIZE).fill(0);
    node[UNSOLVED] = end - start;
    for (let first = start, next = start; first < end && depth < queues[0]!.length; first = next) {
      const letter = queues[first]![depth]!;
      while (next < end && queues[next]![depth] === letter) next++;
      node[LETTERS.indexOf(letter)] = add(nodeOf(first, next, depth + 1));
    }
    return node;
  }

  function add(node: number[]): number {
    if (sharesEnds) {
      const key = node.join();
      if (written.has(key)) return written.get(key)!;
      written.set(key, size);
    }
    tree.set(node, size * NODE_SIZE);
    return size++;
  }

  tree.set(nodeOf(0, queues.length, 0));
}
