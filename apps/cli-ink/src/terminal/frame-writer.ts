import { Writable } from 'node:stream';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';

/**
 * Takes whole frames from Ink, and repaints the lines that changed, each at its own row.
 * Ink's own repainting moves relative to the cursor: it slips a line in incremental
 * mode, and erases the user's scrollback when the window shrinks.
 */
export class FrameWriter extends Writable {
  private shown: readonly string[] = [];

  constructor(
    private readonly terminal: NodeJS.WriteStream,
    /** Changes each frame before it is shown. */
    private readonly filter: (frame: string) => string,
  ) {
    super({ decodeStrings: false });
  }

  get columns(): number {
    return this.terminal.columns || 80;
  }

  get rows(): number {
    return this.terminal.rows || 24;
  }

  /** For after a resize, when the terminal has moved or cut what was shown. */
  forget(): void {
    this.shown = [];
  }

  override _write(frame: string, _encoding: string, done: () => void): void {
    const given = this.filter(frame).split('\n');
    const lines = Array.from({ length: this.rows }, (_, row) => given[row] ?? '');
    const changes = lines
      .map((line, row) => (line === this.shown[row] ? '' : `\x1b[${row + 1}H\x1b[2K${line}`))
      .join('');
    this.shown = lines;
    if (changes) this.terminal.write(BEGIN_UPDATE + changes + END_UPDATE);
    done();
  }
}
