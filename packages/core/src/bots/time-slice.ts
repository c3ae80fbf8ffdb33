/** Under one frame at 60 Hz. */
const SLICE_MS = 12;

// One for all bots, so that a loop over many short calls gives way too.
let sliceEnd = 0;

/** Whether the bots have had the thread for long enough. */
export function isSliceOver(now = performance.now()): boolean {
  return now >= sliceEnd;
}

/** Lets timers and input run. It takes a macrotask: awaiting a resolved promise would let neither in. */
export async function giveWay(signal: AbortSignal | undefined): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = performance.now() + SLICE_MS;
  signal?.throwIfAborted();
}
