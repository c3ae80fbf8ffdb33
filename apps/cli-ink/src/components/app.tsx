import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { Box, render, useInput } from 'ink';
import type { ReactNode } from 'react';
import { FrameWriter } from '../terminal/frame-writer';
import { eventsOf } from '../terminal/keys';
import { TerminalModes } from '../terminal/modes';
import { inCharacterSet } from './paint';
import type { Shell } from './screen';
import { ScreenStack } from './shell';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

function App({ shell, view, columns }: { shell: ScreenStack; view: ReactNode; columns: number }): ReactNode {
  useInput((input, flags) => {
    for (const event of eventsOf(input, flags)) shell.take(event);
    shell.redraw();
  });
  return (
    <Box width={columns} flexDirection="column">
      {view}
    </Box>
  );
}

/** Takes over the terminal until the app quits, and gives it back as it was, however the process ends. */
export async function runScreens(open: (shell: Shell) => void): Promise<void> {
  const frames = new FrameWriter(process.stdout, inCharacterSet);
  const modes = new TerminalModes();
  const app = () => <App shell={shell} view={shell.top?.view?.(frames)} columns={frames.columns} />;

  // However many changes one key causes, they are drawn once.
  let isDue = false;
  const draw = () => {
    isDue = false;
    if (!shell.top) return;
    modes.fit({ mouse: !!shell.top.click, releases: !!shell.top.release }, shell.reportsReleases);
    if (shell.top.lines) frames.write(shell.top.lines(frames).join('\n'));
    else ink.rerender(app());
  };
  const redraw = () => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  };
  const shell = new ScreenStack(redraw, () => ink.unmount());
  const restore = () => {
    frames.cork();
    modes.restore();
    shell.closeAll();
  };

  // Before the first frame, so that no key typed on seeing it is echoed or held for a line end.
  process.stdin.setRawMode(true);
  process.once('exit', restore);
  for (const signal of ENDING_SIGNALS)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  process.stdout.on('resize', () => {
    frames.forget();
    frames.emit('resize');
    redraw();
  });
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
  } finally {
    restore();
    ink.unmount();
  }
}
