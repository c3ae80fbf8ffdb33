import { createInterface } from 'node:readline';
import type { Connection } from '@gridgames/core/bots';
import type { Command } from 'commander';
import { printable } from '../../text';
import { addExamples, wholeNumber } from '../arguments';
import { writeLauncher } from './launcher';

interface Limits {
  readonly depth?: number;
  readonly timeMs?: number;
}

interface Flags {
  readonly depth?: number;
  readonly time?: number;
  readonly launcher?: string;
}

interface Protocol {
  readonly name: string;
  readonly description: string;
  readonly takesLimits?: boolean;
  /** The name of its launcher, where the protocol prescribes one. */
  readonly launcherName?: string;
  /** Loads what it needs, and returns the function that serves a connection. */
  load(limits: Limits, version?: string): Promise<(connection: Connection) => Promise<void>>;
}

async function loadOthello() {
  const [protocols, { createEngine }, { Othello }] = await Promise.all([
    import('@gridgames/othello/protocols'),
    import('@gridgames/othello/engine'),
    import('@gridgames/othello'),
  ]);
  const engine = createEngine({ workers: 1 });
  // Starts the worker before any clock is running.
  await engine.search(Othello.create(), { depth: 1 });
  return { ...protocols, engine };
}

const PROTOCOLS: readonly Protocol[] = [
  {
    name: 'nboard',
    description: 'Othello, by the NBoard protocol',
    async load() {
      const { serveNboard, engine } = await loadOthello();
      return (connection) => serveNboard(engine, connection);
    },
  },
  {
    name: 'gtp',
    description: 'Othello, by the Go Text Protocol',
    takesLimits: true,
    async load(limits, version) {
      const { serveGtp, engine } = await loadOthello();
      return (connection) => serveGtp(engine, connection, { ...limits, version });
    },
  },
  {
    name: 'gomocup',
    description: "Gomoku, by Piskvork's protocol",
    takesLimits: true,
    launcherName: 'pbrain-gridgames',
    async load(limits, version) {
      const [{ serveGomocup }, { gomokuEngines }] = await Promise.all([
        import('@gridgames/tictactoe/protocols'),
        import('./gomoku-engines'),
      ]);
      return (connection) => serveGomocup(gomokuEngines(), connection, { ...limits, version });
    },
  },
  {
    name: 'tbp',
    description: 'Tetris, by the Tetris Bot Protocol',
    async load(_, version) {
      const { serveTbp } = await import('@gridgames/tetris/protocols');
      return (connection) => serveTbp(connection, { version });
    },
  },
];

export function addEngineCommand(program: Command): void {
  const parent = program
    .command('engine')
    .description('Be an engine for another program, on standard input and output');
  const exampleOf = ({ name, takesLimits }: Protocol) =>
    `gridgames engine ${name}${takesLimits ? ' --time 500' : ''}`;
  addExamples(parent, PROTOCOLS.map(exampleOf));

  for (const protocol of PROTOCOLS) {
    const command = addExamples(parent.command(protocol.name).description(protocol.description), [
      exampleOf(protocol),
    ]);
    if (protocol.takesLimits) {
      command.option('--depth <plies>', 'how far to look', wholeNumber(1));
      command.option('--time <ms>', 'the most time for a move, whatever the clock allows', wholeNumber());
    }
    command.option('--launcher <folder>', 'write a script there that starts this engine, for a board to run');
    command.action(async ({ launcher, depth, time }: Flags) => {
      if (launcher !== undefined) {
        const flags = Object.entries({ depth, time }).flatMap(([flag, value]) =>
          value === undefined ? [] : `--${flag}=${value}`,
        );
        const name = protocol.launcherName ?? `gridgames-${protocol.name}`;
        return console.log(printable(writeLauncher(launcher, name, ['engine', protocol.name, ...flags])));
      }
      const serve = await protocol.load({ depth, timeMs: time }, program.version());
      const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
      // After a command to quit, the other program may keep its end open.
      await serve({ lines, send: console.log }).finally(() => process.stdin.destroy());
    });
  }
}
