import { type ChildProcess, fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { AnyPosition } from '@gridgames/core';
import type { BotContext } from '@gridgames/core/bots';
import type { Entrant } from './entrants';

/** What a bot's process is started with. */
export interface HostSetup {
  readonly entrant: Entrant;
  readonly game: string;
  readonly timeMs?: number;
  readonly arenaPid: number;
}

export type Request = { kind: 'move'; save: unknown; seed: number } | { kind: 'quit' };

export type Reply =
  | { kind: 'ready' }
  | { kind: 'move'; move: unknown }
  /** It forfeits this game, and can play the next as it is. */
  | { kind: 'forfeit'; reason: string }
  /** It forfeits this game, and must be started again. */
  | { kind: 'crashed'; reason: string }
  /** It can play no game at all. */
  | { kind: 'unusable'; reason: string };

const HOST = fileURLToPath(new URL('./arena-host.js', import.meta.url));
const MAX_LOAD_MS = 60_000;
const MAX_QUIT_MS = 1000;
/** Windows has no process groups, but there Node's children end with their parent. */
const HAS_GROUPS = process.platform !== 'win32';

/** One run of a bot's process, which leads a process group, so that whatever it starts can be ended with it. */
class Host {
  private readonly child: ChildProcess;
  private readonly exited: Promise<void>;
  private readonly replies: Reply[] = [];
  private onReply = () => {};

  constructor(setup: HostSetup) {
    // What a bot prints must not mix with the results, so it goes to standard error.
    this.child = fork(HOST, [JSON.stringify(setup)], {
      stdio: ['ignore', 2, 2, 'ipc'],
      detached: HAS_GROUPS,
    });
    this.child.on('message', (reply: Reply) => this.receive(reply));
    this.child.on('error', ({ message }) => this.receive({ kind: 'crashed', reason: message }));
    this.child.on('exit', () => this.kill());
    this.exited = new Promise((resolve) => {
      this.child.on('close', (code, signal) => {
        this.receive({ kind: 'crashed', reason: `It ended, with ${signal ?? `exit code ${code}`}.` });
        resolve();
      });
    });
  }

  /** A process that has gone says so by its 'close', so a failure to send is no news. */
  send(request: Request): void {
    this.child.send(request, () => {});
  }

  /** The next reply. A crash between two moves is the reply to the second. */
  async read(limitMs: number, failure: string): Promise<Reply> {
    if (this.replies.length === 0) {
      const reason = `${failure} in ${limitMs / 1000} s.`;
      const timer = setTimeout(() => this.receive({ kind: 'crashed', reason }), limitMs);
      await new Promise<void>((resolve) => {
        this.onReply = resolve;
      });
      clearTimeout(timer);
    }
    return this.replies.shift()!;
  }

  /** Gives it this long to end by itself. */
  async stop(graceMs: number): Promise<void> {
    this.send({ kind: 'quit' });
    const timer = setTimeout(() => this.kill(), graceMs);
    await this.exited;
    clearTimeout(timer);
  }

  private receive(reply: Reply): void {
    this.replies.push(reply);
    this.onReply();
  }

  private kill(): void {
    try {
      process.kill(HAS_GROUPS ? -this.child.pid! : this.child.pid!, 'SIGKILL');
    } catch {
      // None of them is left.
    }
  }
}

/** A module or a program, in a process of its own: however it fails, it loses one game and the arena goes on. */
export class BotProcess {
  private host: Host | null = null;

  constructor(
    private readonly setup: HostSetup,
    private readonly forfeitMs: number,
    private readonly onUnusable: (error: Error) => void,
  ) {}

  readonly bot = async (position: AnyPosition, context?: BotContext): Promise<unknown> => {
    if (!this.host) {
      this.host = new Host(this.setup);
      await this.check(await this.host.read(MAX_LOAD_MS, 'It did not load'));
    }
    this.host.send({ kind: 'move', save: position.toJSON(), seed: context!.random!.next() });
    return this.check(await this.host.read(this.forfeitMs, 'It gave no move'));
  };

  async stop(graceMs = MAX_QUIT_MS): Promise<void> {
    await this.host?.stop(graceMs);
    this.host = null;
  }

  /** Returns a reply's move, if it has one, and throws its failure. */
  private async check(reply: Reply): Promise<unknown> {
    if (reply.kind === 'ready') return;
    if (reply.kind === 'move') return reply.move;
    const error = new Error(reply.reason);
    if (reply.kind !== 'forfeit') await this.stop(0);
    if (reply.kind === 'unusable') this.onUnusable(error);
    throw error;
  }
}
