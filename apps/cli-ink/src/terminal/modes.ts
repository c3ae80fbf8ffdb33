/** Each mode's codes, to turn it on and off. */
const MODES = {
  // The alternate screen, with no cursor and no line wrapping.
  screen: ['\x1b[?1049h\x1b[?25l\x1b[?7l', '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l'],
  mouse: ['\x1b[?1000h\x1b[?1006h', '\x1b[?1006l\x1b[?1000l'],
  // Pasted text comes between two marks, so that its line ends are not taken for Enter.
  paste: ['\x1b[?2004h', '\x1b[?2004l'],
  // All five flags of the kitty keyboard protocol: with fewer, a held letter repeats as plain text, and a key's place
  // on a US layout is not told. And focus reports, since a key that comes up in another window is never reported.
  releases: ['\x1b[>31u\x1b[?1004h', '\x1b[?1004l\x1b[<u'],
} as const;

/** Asks for the keyboard protocol's flags, which only a terminal that has it answers. */
const ASK_ABOUT_RELEASES = '\x1b[?u';
const ASK_FOR_ATTRIBUTES = '\x1b[c';
const MAX_ANSWER_MS = 500;

type Mode = keyof typeof MODES;

/** Keeps the terminal in the modes that the screen on show wants, and knows how to undo them all. */
export class TerminalModes {
  private readonly active = new Set<Mode>();
  private hasAsked = false;
  /** For the reader of input to call when the terminal gives its attributes. */
  onAttributes = () => {};

  enter(): void {
    process.stdin.setRawMode(true);
    this.set('screen', true);
  }

  fit(wanted: Readonly<Record<'mouse' | 'paste' | 'releases', boolean>>, reportsReleases: boolean): void {
    if (wanted.releases && !this.hasAsked) {
      this.hasAsked = true;
      process.stdout.write(ASK_ABOUT_RELEASES);
    }
    this.set('mouse', wanted.mouse);
    this.set('paste', wanted.paste);
    this.set('releases', wanted.releases && reportsReleases);
  }

  /**
   * Comes before `restore`, with input still being read. The release of the key that ends the app may be on its way
   * already, and the shell would take it for typing; whatever was sent comes before the answer to a question.
   */
  async drainReleases(): Promise<void> {
    if (!this.active.has('releases')) return;
    this.set('releases', false);
    process.stdout.write(ASK_FOR_ATTRIBUTES);
    await new Promise<void>((resolve) => {
      this.onAttributes = resolve;
      setTimeout(resolve, MAX_ANSWER_MS).unref();
    });
  }

  restore(): void {
    for (const mode of [...this.active].reverse()) this.set(mode, false);
    // A terminal that has hung up refuses, and there is nothing left to restore.
    process.stdin.once('error', () => {}).setRawMode(false);
  }

  private set(mode: Mode, isOn: boolean): void {
    if (this.active.has(mode) === isOn) return;
    this.active[isOn ? 'add' : 'delete'](mode);
    process.stdout.write(MODES[mode][isOn ? 0 : 1]);
  }
}
