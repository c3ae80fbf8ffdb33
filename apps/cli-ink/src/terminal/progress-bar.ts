const WIDTH = 24;
const MARKER_WIDTH = 4;
const FRAME_MS = 100;
/** Work that is over sooner shows no bar at all. */
const QUIET_MS = 400;

/** A bar on standard error, if that is a terminal. */
export class ProgressBar {
  private note: string | (() => string) = '';
  private fraction: () => number | null = () => null;
  private started = 0;
  private timer: NodeJS.Timeout | undefined;
  private isOnScreen = false;

  static get isShown(): boolean {
    return process.stderr.isTTY && process.env.TERM !== 'dumb';
  }

  /** `fraction` tells how much is done, from 0 to 1, or null where nobody can know. */
  show(note: string | (() => string), fraction: () => number | null): void {
    this.note = note;
    this.fraction = fraction;
    if (this.timer || !ProgressBar.isShown) return;
    this.started = performance.now();
    this.timer = setInterval(() => this.draw(), FRAME_MS).unref();
  }

  /** Makes way for a line of output. The bar comes back by itself. */
  clear(): void {
    if (this.isOnScreen) process.stderr.write('\r\x1b[K');
    this.isOnScreen = false;
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.clear();
  }

  private draw(): void {
    const elapsed = performance.now() - this.started;
    if (elapsed < QUIET_MS) return;
    const fraction = this.fraction();
    const travel = WIDTH - MARKER_WIDTH;
    const offset = Math.abs((Math.floor(elapsed / FRAME_MS) % (2 * travel)) - travel);
    const filled =
      fraction === null
        ? ' '.repeat(offset) + '#'.repeat(MARKER_WIDTH)
        : '#'.repeat(Math.min(fraction, 1) * WIDTH);
    const note = typeof this.note === 'string' ? this.note : this.note();
    const line = `[${filled.padEnd(WIDTH)}] ${Math.floor(elapsed / 1000)} s  ${note}`;
    process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
    this.isOnScreen = true;
  }
}
