import { createInterface } from 'node:readline';
import type { Connection } from '@gridgames/core/bots';
import type { Command } from 'commander';
import { addExamples, wholeNumber } from './arguments';

interface Limits {
  readonly depth?: number;
  readonly timeMs?: number;
}

interface Protocol {
  readonly name: string;
  readonly description: string;
  readonly takesLimits?: boolean;
  /** Loads what it needs, and returns the function that serves a connection. */
  load(limits: Limits, version?: string): Promise<(connection: Connection) => Promise<void>>;
}

const PROTOCOLS: readonly Protocol[] = [
  {
    name: 'nboard',
    description: 'Othello, by the NBoard protocol',
    async load() {
      const [{ serveNboard }, { createEngine }] = await Promise.all([
        import('@gridgames/othello/protocols'),
        import('@gridgames/othello/engine'),
      ]);
      return (connection) => serveNboard(createEngine(), connection);
    },
  },
  {
    name: 'gtp',
    description: 'Othello, by the Go Text Protocol',
    takesLimits: true,
    async load(limits, version) {
      const [{ serveGtp }, { createEngine }] = await Promise.all([
        import('@gridgames/othello/protocols'),
        import('@gridgames/othello/engine'),
      ]);
      return (connection) => serveGtp(createEngine(), connection, { ...limits, version });
    },
  },
  {
    name: 'gomocup',
    description: "Gomoku, by Piskvork's protocol",
    takesLimits: true,
    async load(limits, version) {
      const [{ serveGomocup }, { createEngine }] = await Promise.all([
        import('@gridgames/tictactoe/protocols'),
        import('@gridgames/tictactoe/engine'),
      ]);
      return (connection) => serveGomocup(createEngine(), connection, { ...limits, version });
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
    command.action(async ({ depth, time }: { depth?: number; time?: number }) => {
      const serve = await protocol.load({ depth, timeMs: time }, program.version());
      const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
      // After a command to quit, the other program may keep its end open.
      await serve({ lines, send: console.log }).finally(() => process.stdin.destroy());
    });
  }
}
