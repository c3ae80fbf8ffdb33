import { constants } from 'node:os';
import { Writable } from 'node:stream';
import { Box, render } from 'ink';
import type { ReactNode } from 'react';
import { FrameWriter } from '../terminal/frame-writer';
import { type InputEvent, readInput } from '../terminal/input';
import { supportSuspending } from '../terminal/job-control';
import { TerminalModes } from '../terminal/modes';
import { type Host, HostContext, SizeContext } from './hooks';
import { inCharacterSet } from './paint';
import type { Controls, Help, Size } from './screen';
import { HelpScreen } from './text-screen';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Joins the terminal to the screens: its input goes to the one on top, and that one's frames go back. */
class App implements Host {
  readonly controls: { current: Controls }[] = [];
  reportsReleases = false;
  private readonly frames = new FrameWriter(process.stdout, inCharacterSet);
  private readonly modes = new TerminalModes();
  private size: Size = { columns: this.frames.columns, rows: this.frames.rows };
  private help: Help | null = null;
  private inkFrame = '';
  private isDrawDue = false;
  private isAway = false;
  private ink!: ReturnType<typeof render>;

  /** Stands in for the terminal, so that only the last of the frames that some keys cause is shown. */
  private readonly inkOutput = Object.assign(
    new Writable({
      decodeStrings: false,
      write: (frame: string, _encoding, done) => {
        this.inkFrame = frame;
        this.redraw();
        done();
      },
    }),
    this.size,
  );

  private readonly suspend = supportSuspending({
    leave: async () => {
      this.isAway = true;
      this.top?.suspend?.();
      await this.modes.drainReleases();
      this.modes.restore();
    },
    enter: () => {
      this.isAway = false;
      this.modes.enter();
      this.frames.forget();
      this.top?.resume?.();
      this.redraw();
    },
  });

  constructor(private readonly screen: ReactNode) {}

  async run(): Promise<void> {
    const stopReading = readInput(process.stdin, (event) => this.take(event));
    const restore = () => {
      stopReading();
      this.isAway = true;
      this.modes.restore();
      this.ink?.unmount();
    };
    process.once('exit', restore);
    for (const signal of ENDING_SIGNALS)
      process.once(signal, () => process.exit(128 + constants.signals[signal]));
    process.stdout.on('resize', () => this.resize());
    // Before the first frame, so that no key typed on seeing it is echoed or held for a line end.
    this.modes.enter();
    try {
      // With `debug`, Ink writes each frame whole, and at once.
      const options = { debug: true, exitOnCtrlC: false, patchConsole: false };
      this.ink = render(this.tree(), {
        stdout: this.inkOutput as Writable as NodeJS.WriteStream,
        ...options,
      });
      await this.ink.waitUntilExit();
      await this.modes.drainReleases();
    } finally {
      restore();
    }
  }

  redraw(): void {
    if (!this.isDrawDue) queueMicrotask(() => this.draw());
    this.isDrawDue = true;
  }

  render(): void {
    if (!this.isAway) this.ink.rerender(this.tree());
  }

  quit(): void {
    this.isAway = true;
    this.ink.unmount();
  }

  private get top(): Controls | undefined {
    return this.controls.at(-1)?.current;
  }

  private tree(): ReactNode {
    return (
      <HostContext value={this}>
        <SizeContext value={this.size}>
          <Box width={this.size.columns} flexDirection="column">
            <Box display={this.help ? 'none' : 'flex'} flexDirection="column">
              {this.screen}
            </Box>
            {this.help && <HelpScreen help={this.help} onLeave={() => this.closeHelp()} />}
          </Box>
        </SizeContext>
      </HostContext>
    );
  }

  private draw(): void {
    this.isDrawDue = false;
    const { top } = this;
    if (!top || this.isAway) return;
    this.modes.fit({ mouse: !!top.click, paste: !!top.paste, releases: !!top.release }, this.reportsReleases);
    this.frames.write(top.lines?.(this.size).join('\n') ?? this.inkFrame);
  }

  private resize(): void {
    this.size = { columns: this.frames.columns, rows: this.frames.rows };
    this.frames.forget();
    Object.assign(this.inkOutput, this.size).emit('resize');
    this.ink.rerender(this.tree());
  }

  private closeHelp(): void {
    this.help = null;
    this.controls.at(-2)?.current.resume?.();
  }

  private take(event: InputEvent): void {
    const { top } = this;
    if (event.type === 'attributes') this.modes.onAttributes();
    else if (event.type === 'reports-releases') this.reportsReleases = true;
    else if (this.isAway || !top) return;
    else if (event.type === 'suspend') this.suspend();
    else if (event.type === 'interrupt') this.quit();
    else this.give(top, event);
    // Several keys can arrive at once. React renders after each, so that the next meets the state and the screen that it left.
    // A screen that draws its own frames has no state there, and a render would cost more than its frame.
    if (!top?.lines || this.help) this.render();
    this.redraw();
  }

  private give(top: Controls, event: InputEvent): void {
    if (event.type === 'click') top.click?.(event.x, event.y);
    else if (event.type === 'paste') top.paste?.(event.text);
    else if (event.type === 'release') top.release?.(event.key, event.usKey);
    else if (event.type === 'lost-focus' && top.release) top.suspend?.();
    else if ('key' in event && event.key === '?' && !this.help && !top.takesText) {
      top.suspend?.();
      this.help = top.help();
    } else if ('key' in event) top.press(event.key, event.type === 'repeat', event.usKey);
  }
}

/** Takes over the terminal until the app quits, and gives it back as it was, however the process ends. */
export function runScreens(screen: ReactNode): Promise<void> {
  return new App(screen).run();
}
