import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { scratch } from './scratch';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** Runs the built command with its input and output piped. `args` is split at spaces unless it is a list. */
export function run(args, input = '', home = scratch()()) {
  const list = Array.isArray(args) ? args : args.split(' ').filter(Boolean);
  const env = { ...process.env, GRIDGAMES_HOME: home };
  return spawnSync(process.execPath, [MAIN, ...list], {
    input,
    env,
    encoding: 'utf8',
    timeout: 110_000,
    maxBuffer: 1e8,
  });
}

export const objects = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  escape: '\x1b',
};

/** Runs the built command in a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function open(
  args,
  { cols = 80, rows = 24, env = {}, nodeArgs = [], home = scratch()(), inShell = false } = {},
) {
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const command = [process.execPath, ...nodeArgs, MAIN, ...args.split(' ').filter(Boolean)];
  const [program, ...rest] = inShell ? ['bash', '--norc', '-i'] : command;
  const child = spawn(program, rest, {
    cols,
    rows,
    env: { PATH: process.env.PATH, TERM: 'xterm-256color', GRIDGAMES_HOME: home, ...env },
  });
  // Under a parent that waits, as `npm start` does.
  if (inShell) child.write(`sh -c '"$@"; true' sh ${command.map((word) => `'${word}'`).join(' ')}\r`);
  let output = '';
  child.onData((data) => {
    output += data;
    terminal.write(data);
  });
  const exited = new Promise((resolve) =>
    child.onExit(({ exitCode }) => terminal.write('', () => resolve(exitCode))),
  );
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });

  const screen = () => {
    const { active } = terminal.buffer;
    return Array.from({ length: terminal.rows }, (_, row) =>
      active.getLine(active.baseY + row).translateToString(true),
    ).join('\n');
  };
  return {
    terminal,
    exited,
    screen,
    output: () => output,
    type: (text) => child.write(text),
    kill: (signal) => child.kill(signal),
    shows: (expected) => expect.poll(screen, { timeout: 30_000 }).toMatch(expected),
    resize(newCols, newRows) {
      terminal.resize(newCols, newRows);
      child.resize(newCols, newRows);
    },
  };
}
