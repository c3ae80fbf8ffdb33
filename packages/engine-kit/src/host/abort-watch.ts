/** Listens once to each signal, however many calls share it: Node warns of a leak at the eleventh listener. */
export class AbortWatch<Call> {
  private readonly watched = new Map<AbortSignal, { calls: Set<Call>; listener(): void }>();

  constructor(private readonly onAbort: (call: Call, reason: unknown) => void) {}

  add(signal: AbortSignal, call: Call): void {
    let watch = this.watched.get(signal);
    if (!watch) {
      const calls = new Set<Call>();
      const listener = () => {
        for (const aborted of calls) this.onAbort(aborted, signal.reason);
      };
      watch = { calls, listener };
      this.watched.set(signal, watch);
      signal.addEventListener('abort', listener);
    }
    watch.calls.add(call);
  }

  delete(signal: AbortSignal, call: Call): void {
    const watch = this.watched.get(signal);
    if (!watch?.calls.delete(call) || watch.calls.size > 0) return;
    signal.removeEventListener('abort', watch.listener);
    this.watched.delete(signal);
  }
}
