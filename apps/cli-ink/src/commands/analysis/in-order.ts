/** How far the work may run ahead of a slow first task, for each task that may run at once. */
const LOOK_AHEAD = 64;

/** Runs tasks side by side, and shows their results in the order that they were added, each as soon as it can. */
export class InOrder {
  private readonly running = new Set<Promise<unknown>>();
  private readonly unshown: Promise<void>[] = [];
  private last: Promise<void> = Promise.resolve();

  constructor(private readonly concurrency: number) {}

  /** Shows something once all before it has been shown. */
  show(show: () => void): void {
    this.last = this.last.then(show);
    // A failure is met by whoever next waits.
    this.last.catch(() => {});
  }

  /** Starts a task, which gives the way to show its result. Settles once there is room for another. */
  async add(task: () => Promise<() => void>): Promise<void> {
    const result = task();
    const ended: Promise<unknown> = result.catch(() => {}).then(() => this.running.delete(ended));
    this.running.add(ended);
    this.last = this.last.then(async () => (await result)());
    this.last.catch(() => {});
    this.unshown.push(this.last);
    if (this.unshown.length > LOOK_AHEAD * this.concurrency) await this.unshown.shift();
    if (this.running.size >= this.concurrency) await Promise.race(this.running);
  }

  finish(): Promise<void> {
    return this.last;
  }
}
