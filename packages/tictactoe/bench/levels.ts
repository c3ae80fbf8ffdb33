// Usage: tsx bench/levels.ts [--games N] [--timed-games N] [--time MS]
// The ladder of levels from the empty board, and master against Monte Carlo tree search with MS a move for both.
import { parseArgs } from 'node:util';
import { reportMatch } from '@gridgames/engine-kit/bench';
import { TicTacToe } from '@gridgames/tictactoe';
import {
  type Bot,
  createBot,
  createEngine,
  type Level,
  mctsBot,
  randomBot,
} from '@gridgames/tictactoe/engine';
import { GOMOKU } from './openings';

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
  const match = (title: string, a: Bot<TicTacToe>, b: Bot<TicTacToe>, games = Number(values.games)) =>
    reportMatch(`${name}, ${title}`, { start, a, b, games });
  await match('easy against random moves', bot('easy'), randomBot());
  await match('medium against easy', bot('medium'), bot('easy'));
  await match('hard against medium', bot('hard'), bot('medium'));
  const timedGames = Number(name === '3x3' ? values.games : values['timed-games']);
  if (timedGames === 0) continue;
  await match('master against hard', bot('master'), bot('hard'), timedGames);
  if (name !== '3x3') await match('master against mctsBot', bot('master'), mctsBot({ timeMs }), timedGames);
}
