// Matches between bots: tsx bench/strength.ts [--games N] [--time-ms MS] [--only easy|large]

import { parseArgs } from 'node:util';
import { ConnectFour } from '@gridgames/connect-four';
import { type Bot, createBot, createEngine, mctsBot } from '@gridgames/connect-four/engine';
import { reportMatch } from '@gridgames/engine-kit/bench';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '20' },
    'time-ms': { type: 'string', default: '20' },
    only: { type: 'string' },
  },
});
const games = Number(options.games);
const timeMs = Number(options['time-ms']);

const match = (title: string, a: Bot<ConnectFour>, b: Bot<ConnectFour>, start = ConnectFour.create()) =>
  reportMatch(title, { start, a, b, games });

if (options.only !== 'large') {
  // With one iteration, mctsBot takes a win, blocks a loss and otherwise plays at random.
  await match('win-or-block against easy', mctsBot({ iterations: 1 }), createBot('easy'));
}
if (options.only !== 'easy') {
  const master = createBot('master', { engine: createEngine({ worker: false }), maxTimeMs: timeMs });
  for (const [cols, rows, connect] of [
    [10, 8, 5],
    [9, 7, 4],
  ] as const) {
    const title = `master against mctsBot, ${timeMs} ms each, ${cols} columns, ${rows} rows, ${connect} in a row`;
    await match(title, master, mctsBot({ timeMs }), ConnectFour.create({ rows, cols, connect }));
  }
}
