import type { Rules } from './encoding';

/** weights.bin holds the embedding and then the heads, little-endian, as assembly/network lays them out. */
export const EMBEDDING_BYTES = 2080 * 64;

/** The network learnt on 15x15, but its features do not depend on the size. Smaller boards are the prover's work. */
const MIN_SIDE = 7;

/** Whether the trained network applies, and so must be loaded. */
export function usesNetwork({ rows, cols, connect, misere }: Rules): boolean {
  return connect === 5 && !misere && Math.min(rows, cols) >= MIN_SIDE;
}
