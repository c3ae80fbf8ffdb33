// The process of one module or program. It answers the requests of a BotProcess.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { type AnyPosition, createRandom, describeValue, isGameError } from '@gridgames/core';
import type { Bot } from '@gridgames/core/bots';
import { BOARD_GAMES } from '../../games';
import type { HostSetup, Reply, Request } from './bot-process';
import { PROTOCOLS } from './protocols';

interface Guest {
  readonly bot: Bot<AnyPosition>;
  /** What it means that the bot threw this. */
  judge(error: unknown): 'forfeit' | 'crashed' | 'unusable';
  quit?(): Promise<unknown>;
}

const { entrant, game, timeMs, arenaPid } = JSON.parse(process.argv[2]!) as HostSetup;
const { rules } = BOARD_GAMES.find(({ id }) => id === game)!;

/** A shell's exit codes for a command that cannot be run, or is not found. */
const CANNOT_RUN = [126, 127];

/** Ends this process group if the arena is killed. It has a thread of its own, since a bot may never let go of this one. */
const WATCHDOG = `setInterval(() => process.ppid === ${arenaPid} || process.kill(-process.pid, 'SIGKILL'), 100)`;

const reply = (message: Reply) => process.send!(message, () => {});
const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : `The bot threw ${describeValue(error)}.`;

async function loadModule(path: string): Promise<Guest> {
  const module = await import(pathToFileURL(resolve(path)).href).catch((error) => {
    throw new Error(`${path} could not be loaded: ${messageOf(error)}`);
  });
  // The second is a default export that was compiled to CommonJS.
  const bot = [module.default, module.default?.default, module.bot].find(
    (value) => typeof value === 'function',
  );
  if (bot) return { bot, judge: () => 'forfeit' };
  throw new Error(`${path} must have a bot, a function from a position to a move, as its default export.`);
}

async function startProgram(protocol: string, command: string): Promise<Guest> {
  const { connect, lineEnd, quit } = PROTOCOLS[protocol]!;
  // The lines never end: that the program has gone is told by its exit, which also says why.
  const input = new PassThrough();
  const send = (line: string) => child.stdin.write(line + lineEnd);
  const bot = await connect({ lines: createInterface({ input, crlfDelay: Infinity }), send }, timeMs);

  const child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'], windowsHide: true });
  child.stdout.pipe(input, { end: false });
  child.stdin.on('error', () => {});
  const exited = once(child, 'exit').then(([code, signal]) => {
    if (CANNOT_RUN.includes(code)) reply({ kind: 'unusable', reason: `'${command}' could not be started.` });
    else reply({ kind: 'crashed', reason: `The program ended, with ${signal ?? `exit code ${code}`}.` });
  });
  return {
    bot,
    judge: (error) => (isGameError(error) && error.code === 'invalid-options' ? 'unusable' : 'crashed'),
    quit() {
      child.stdin.end(quit + lineEnd);
      return exited;
    },
  };
}

async function obey(guest: Guest, request: Request): Promise<void> {
  if (request.kind === 'quit') {
    await guest.quit?.();
    process.exit();
  }
  try {
    const position = rules.fromJSON(request.save);
    const move = await guest.bot(position, { random: createRandom(request.seed) });
    // Checked here, since what is no move may not survive being sent.
    position.play(move);
    reply({ kind: 'move', move });
  } catch (error) {
    reply({ kind: guest.judge(error), reason: messageOf(error) });
  }
}

new Worker(WATCHDOG, { eval: true });
process.on('uncaughtException', (error) => reply({ kind: 'crashed', reason: messageOf(error) }));
try {
  const guest = await (entrant.kind === 'program'
    ? startProgram(entrant.protocol, entrant.command)
    : loadModule(entrant.name));
  process.on('message', (request: Request) => obey(guest, request));
  reply({ kind: 'ready' });
} catch (error) {
  reply({ kind: 'unusable', reason: messageOf(error) });
}
