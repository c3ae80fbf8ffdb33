import { constants } from 'node:os';
import type { Writable } from 'node:stream';
import { Box, render, useInput } from 'ink';
import { type ReactNode, useSyncExternalStore } from 'react';
import { FrameWriter } from './frame-writer';
import { keysOf } from './keys';
import type { Screen, Shell, Size } from './screen';

// The alternate screen, no cursor and no line wrapping; then each of them undone.
const TAKE_TERMINAL = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const RESTORE_TERMINAL = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

class TerminalShell implements Shell {
  screen: Screen | null = null;
  frame = 0;
  private listener = () => {};

  constructor(private readonly onQuit: () => void) {}

  readonly subscribe = (listener: () => void) => {
    this.listener = listener;
    return () => {};
  };

  show(screen: Screen): void {
    this.screen?.close?.();
    this.screen = screen;
    this.redraw();
  }

  redraw(): void {
    this.frame++;
    this.listener();
  }

  quit(): void {
    this.screen?.close?.();
    this.screen = null;
    this.onQuit();
  }
}

function App({ shell, size }: { shell: TerminalShell; size: Size }): ReactNode {
  useSyncExternalStore(shell.subscribe, () => shell.frame);
  useInput((input, flags) => {
    for (const key of keysOf(input, flags)) {
      if (key === 'interrupt') shell.quit();
      shell.screen?.press(key);
    }
    shell.redraw();
  });
  return (
    <Box width={size.columns} height={size.rows} overflow="hidden" flexDirection="column">
      {shell.screen?.view(size)}
    </Box>
  );
}

/** Takes over the terminal until the app quits, and gives it back as it was, however the process ends. */
export async function runScreens(open: (shell: Shell) => void): Promise<void> {
  const frames = new FrameWriter(process.stdout);
  const shell = new TerminalShell(() => ink.unmount());
  const restore = () => {
    frames.cork();
    process.stdout.write(RESTORE_TERMINAL);
  };
  open(shell);

  // Before the first frame, so that no key typed on seeing it is echoed or held for a line end.
  process.stdin.setRawMode(true);
  process.stdout.write(TAKE_TERMINAL);
  process.once('exit', restore);
  for (const signal of ENDING_SIGNALS)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  process.stdout.on('resize', () => {
    frames.forget();
    frames.emit('resize');
    shell.redraw();
  });
  const ink = render(<App shell={shell} size={frames} />, {
    stdout: frames as Writable as NodeJS.WriteStream,
    // Makes Ink write each frame whole, and at once.
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });

  try {
    await ink.waitUntilExit();
  } finally {
    shell.quit();
    process.off('exit', restore);
    restore();
  }
}
