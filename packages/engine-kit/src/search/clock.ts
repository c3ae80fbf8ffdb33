// For callers that play against a clock. An engine's time limit is thinking time, which leaves out
// the wait for a worker, so they also need a deadline.
import type { SearchOptions } from '@gridgames/core/bots';
import type { Ranking } from './search-service';

/** Kept back from the clock, for the search's overrun and the way to the other program. */
const SAFETY_MS = 100;
/** A longer timer would fire at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** A move's share of a clock that must last for `movesLeft` moves. */
export function shareOfClock(leftMs: number, movesLeft: number): number {
  return Math.max(0, (leftMs - SAFETY_MS) / (movesLeft + 1));
}

/**
 * Makes a call of an engine, and ends it if it is not back within `ms`. The answer is then its last
 * report, or null if there was none.
 */
export async function withDeadline<Move>(
  ms: number,
  call: (options: SearchOptions<Move>) => Promise<Ranking<Move>>,
  { signal, onProgress }: SearchOptions<Move> = {},
): Promise<Ranking<Move> | null> {
  if (ms > MAX_TIMER_MS) return call({ signal, onProgress });
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, ms);
  signal?.addEventListener('abort', abort);
  let lastReport: Ranking<Move> | null = null;
  try {
    return await call({
      signal: controller.signal,
      onProgress(moves) {
        lastReport = moves;
        onProgress?.(moves);
      },
    });
  } catch (error) {
    signal?.throwIfAborted();
    if (controller.signal.aborted) return lastReport;
    throw error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}
