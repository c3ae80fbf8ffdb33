// Usage: tsx bench/levels.ts [--games N] [--timed-games N] [--time MS]
// The ladder of levels from the empty board, and master against Monte Carlo tree search with MS a move for both.
import { parseArgs } from 'node:util';
import { TicTacToe } from '@gridgames/tictactoe';
import { createBot, createEngine, type Level, mctsBot, randomBot } from '@gridgames/tictactoe/engine';
import { GOMOKU, match } from './match';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    'timed-games': { type: 'string', default: '40' },
    time: { type: 'string', default: '200' },
  },
});
const timeMs = Number(values.time);
const engine = createEngine({ worker: false });
const bot = (level: Level) =>
  createBot(level, { engine, maxTimeMs: level === 'master' ? timeMs : undefined });

for (const [name, start] of Object.entries({
  '3x3': TicTacToe.create(),
  '15x15': TicTacToe.create(GOMOKU),
})) {
  const starts = (games: string) => Array<TicTacToe>(Number(games) >> 1).fill(start);
  await match(`${name}, easy against random moves`, bot('easy'), randomBot(), starts(values.games));
  await match(`${name}, medium against easy`, bot('medium'), bot('easy'), starts(values.games));
  await match(`${name}, hard against medium`, bot('hard'), bot('medium'), starts(values.games));
  const timed = starts(name === '3x3' ? values.games : values['timed-games']);
  if (timed.length === 0) continue;
  await match(`${name}, master against hard`, bot('master'), bot('hard'), timed);
  if (name !== '3x3')
    await match(`${name}, master against mctsBot`, bot('master'), mctsBot({ timeMs }), timed);
}
