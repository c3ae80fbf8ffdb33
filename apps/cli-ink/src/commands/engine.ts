import { createInterface } from 'node:readline';
import type { Engine } from '@gridgames/core/bots';
import type { Othello } from '@gridgames/othello';
import type { Connection } from '@gridgames/othello/protocols';
import type { Command } from 'commander';
import { addExamples, wholeNumber } from './arguments';

type Protocols = typeof import('@gridgames/othello/protocols');

async function serveOthello(
  serve: (protocols: Protocols, engine: Engine<Othello>, connection: Connection) => Promise<void>,
) {
  const [protocols, { createEngine }] = await Promise.all([
    import('@gridgames/othello/protocols'),
    import('@gridgames/othello/engine'),
  ]);
  const engine = createEngine();
  try {
    await serve(protocols, engine, {
      lines: createInterface({ input: process.stdin, crlfDelay: Infinity }),
      send: console.log,
    });
  } finally {
    engine.dispose();
    // After `quit`, the other program may keep its end open.
    process.stdin.destroy();
  }
}

export function addEngineCommand(program: Command): void {
  const parent = program
    .command('engine')
    .description('Be an engine for another program, on standard input and output');
  const nboard = parent
    .command('nboard')
    .description('Othello, by the NBoard protocol')
    .action(() => serveOthello(({ serveNboard }, engine, connection) => serveNboard(engine, connection)));
  const gtp = parent
    .command('gtp')
    .description('Othello, by the Go Text Protocol')
    .option('--depth <plies>', 'how far to look', wholeNumber(1))
    .option(
      '--time <ms>',
      'the most time for a move (default: 1000, unless there is a depth or a clock)',
      wholeNumber(),
    )
    .action(({ depth, time }: { depth?: number; time?: number }) =>
      serveOthello(({ serveGtp }, engine, connection) =>
        serveGtp(engine, connection, { depth, timeMs: time, version: program.version() }),
      ),
    );
  const examples = ['gridgames engine nboard', 'gridgames engine gtp --depth 8'] as const;
  addExamples(parent, examples);
  addExamples(nboard, [examples[0]]);
  addExamples(gtp, [examples[1]]);
}
