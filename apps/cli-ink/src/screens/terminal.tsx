import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { Box, render, useInput } from 'ink';
import { type ReactNode, useLayoutEffect, useSyncExternalStore } from 'react';
import { FrameWriter } from './frame-writer';
import { eventsOf } from './keys';
import type { Shell, Size } from './screen';
import { ScreenStack } from './shell';
import { TerminalModes } from './terminal-modes';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

function App({ shell, modes, size }: { shell: ScreenStack; modes: TerminalModes; size: Size }): ReactNode {
  useSyncExternalStore(shell.subscribe, () => shell.frame);
  useLayoutEffect(() => modes.fit(shell.top, shell.reportsReleases));
  useInput((input, flags) => {
    for (const event of eventsOf(input, flags)) shell.take(event);
    shell.redraw();
  });
  return (
    <Box width={size.columns} flexDirection="column">
      {shell.top?.view(size)}
    </Box>
  );
}

/** Takes over the terminal until the app quits, and gives it back as it was, however the process ends. */
export async function runScreens(open: (shell: Shell) => void): Promise<void> {
  const frames = new FrameWriter(process.stdout);
  const modes = new TerminalModes();
  const shell = new ScreenStack(() => ink.unmount());
  const restore = () => {
    frames.cork();
    modes.restore();
    shell.closeAll();
  };
  open(shell);

  // Before the first frame, so that no key typed on seeing it is echoed or held for a line end.
  process.stdin.setRawMode(true);
  modes.fit(shell.top, false);
  process.once('exit', restore);
  for (const signal of ENDING_SIGNALS)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  process.stdout.on('resize', () => {
    frames.forget();
    frames.emit('resize');
    shell.redraw();
  });
  const ink = render(<App shell={shell} modes={modes} size={frames} />, {
    stdout: frames as Writable as NodeJS.WriteStream,
    // Makes Ink write each frame whole, and at once.
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });

  try {
    await ink.waitUntilExit();
  } finally {
    restore();
  }
}
