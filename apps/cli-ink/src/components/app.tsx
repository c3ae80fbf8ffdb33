import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { Box, render } from 'ink';
import { FrameWriter } from '../terminal/frame-writer';
import { readInput } from '../terminal/input';
import { supportSuspending } from '../terminal/job-control';
import { TerminalModes } from '../terminal/modes';
import { inCharacterSet } from './paint';
import type { Shell } from './screen';
import { ScreenStack } from './shell';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Takes over the terminal until the app quits, and gives it back as it was, however the process ends. */
export async function runScreens(open: (shell: Shell) => void): Promise<void> {
  const frames = new FrameWriter(process.stdout, inCharacterSet);
  const modes = new TerminalModes();
  const app = () => (
    <Box width={frames.columns} flexDirection="column">
      {shell.top?.view?.(frames)}
    </Box>
  );

  // However many changes one key causes, they are drawn once.
  let isDue = false;
  let isAway = false;
  const draw = () => {
    isDue = false;
    if (!shell.top || isAway) return;
    modes.fit({ mouse: !!shell.top.click, releases: !!shell.top.release }, shell.reportsReleases);
    if (shell.top.lines) frames.write(shell.top.lines(frames).join('\n'));
    else ink.rerender(app());
  };
  const redraw = () => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  };
  const shell = new ScreenStack(redraw, () => ink.unmount());
  const suspend = supportSuspending({
    async leave() {
      isAway = true;
      shell.top?.suspend?.();
      await modes.drainReleases();
      modes.restore();
    },
    enter() {
      isAway = false;
      modes.enter();
      frames.forget();
      redraw();
    },
  });
  const stopReading = readInput(process.stdin, (event) => {
    if (event.type === 'attributes') modes.onAttributes();
    else if (event.type === 'suspend') suspend();
    else if (!isAway) shell.take(event);
    redraw();
  });
  const restore = () => {
    stopReading();
    frames.cork();
    modes.restore();
    shell.closeAll();
  };

  process.once('exit', restore);
  for (const signal of ENDING_SIGNALS)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  process.stdout.on('resize', () => {
    frames.forget();
    frames.emit('resize');
    redraw();
  });
  // Before the first frame, so that no key typed on seeing it is echoed or held for a line end.
  modes.enter();
  const ink = render(app(), {
    stdout: frames as Writable as NodeJS.WriteStream,
    // Makes Ink write each frame whole, and at once.
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });

  try {
    open(shell);
    await ink.waitUntilExit();
    await modes.drainReleases();
  } finally {
    restore();
    ink.unmount();
  }
}
