import type { Limits } from '@gridgames/core/bots';
import { withDeadline } from './search/clock';
import type { Ranking } from './search/search-service';

/** Kept back from the time that is left, for the way to the other program. */
const MARGIN_MS = 20;
const MARGIN_SHARE = 0.025;

/** A limit of 0 means "as fast as you can", and a clock that has run out cannot be saved: neither is a deadline. */
function deadlineFor(leftMs: number): number {
  return leftMs > 0 ? Math.max(leftMs * (1 - MARGIN_SHARE) - MARGIN_MS, leftMs / 2) : Infinity;
}

/**
 * A search for a protocol, in which every request is owed an answer. When its signal stops it, or it is about to
 * overstep `leftMs`, it gives what it has. Null means that the time ran out before the worker had anything.
 */
export async function bestSoFar<Move>(
  search: (limits: Limits<Move>) => Promise<Ranking<Move>>,
  { signal, onProgress, ...limits }: Limits<Move>,
  leftMs = Infinity,
): Promise<Ranking<Move> | null> {
  const deadline = performance.now() + deadlineFor(leftMs);
  let known: Ranking<Move> | null = null;
  const run = (given: Limits<Move>, stop?: AbortSignal) =>
    withDeadline<Move>(deadline - performance.now(), (options) => search({ ...given, ...options }), {
      signal: stop,
      onProgress(moves) {
        known = moves;
        onProgress?.(moves);
      },
    });
  try {
    return await run(limits, signal);
  } catch (error) {
    if (!signal?.aborted) throw error;
    return known ?? run({ ...limits, depth: 1 });
  }
}
