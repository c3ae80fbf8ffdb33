/** One piece of background work at a time: starting another drops the first. */
export class LatestTask {
  /** Settles when the latest work ends, and rejects only if it fails. */
  done: Promise<void> = Promise.resolve();
  private controller = new AbortController();

  run(work: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.done = work(signal).catch((error) => {
      if (error !== signal.reason) throw error;
    });
  }

  cancel(): void {
    this.controller.abort();
  }
}
