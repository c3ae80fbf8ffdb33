// What the servers of the games' protocols share.

export const ENGINE_NAME = 'gridgames';

/** Kept back from the clock, for the search's overrun and the way to the other program. */
const SAFETY_MS = 100;

/** A move's share of a clock that must last for `movesLeft` moves. */
export function shareOfClock(leftMs: number, movesLeft: number): number {
  return Math.max(0, (leftMs - SAFETY_MS) / (movesLeft + 1));
}
