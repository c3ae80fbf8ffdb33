/** Each mode's codes, to turn it on and off. */
const MODES = {
  // The alternate screen, with no cursor and no line wrapping.
  screen: ['\x1b[?1049h\x1b[?25l\x1b[?7l', '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l'],
  mouse: ['\x1b[?1000h\x1b[?1006h', '\x1b[?1006l\x1b[?1000l'],
  // The kitty keyboard protocol; and focus reports, since a key that comes up in another window is never reported.
  releases: ['\x1b[>3u\x1b[?1004h', '\x1b[?1004l\x1b[<u'],
} as const;

/** Asks for the keyboard protocol's flags, which only a terminal that has it answers; then what every terminal answers. */
const ASK_ABOUT_RELEASES = '\x1b[?u\x1b[c';

type Mode = keyof typeof MODES;

/** Keeps the terminal in the modes that the screen on show wants, and knows how to undo them all. */
export class TerminalModes {
  private readonly active = new Set<Mode>();
  private hasAsked = false;

  enter(): void {
    this.set('screen', true);
  }

  fit(wanted: { readonly mouse: boolean; readonly releases: boolean }, reportsReleases: boolean): void {
    if (wanted.releases && !this.hasAsked) {
      this.hasAsked = true;
      process.stdout.write(ASK_ABOUT_RELEASES);
    }
    this.set('mouse', wanted.mouse);
    this.set('releases', wanted.releases && reportsReleases);
  }

  restore(): void {
    for (const mode of [...this.active].reverse()) this.set(mode, false);
  }

  private set(mode: Mode, isOn: boolean): void {
    if (this.active.has(mode) === isOn) return;
    this.active[isOn ? 'add' : 'delete'](mode);
    process.stdout.write(MODES[mode][isOn ? 0 : 1]);
  }
}
