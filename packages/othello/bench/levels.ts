// Usage: tsx bench/levels.ts [--games N] [--timed-games N] [--time MS]
// Easy against a beginner, and master against Monte Carlo tree search on other sizes, with MS a move for both.
import { parseArgs } from 'node:util';
import { reportMatch } from '@gridgames/engine-kit/bench';
import { Othello } from '@gridgames/othello';
import { type Bot, createBot, createEngine, type Level, mctsBot } from '@gridgames/othello/engine';
import { beginner } from './beginner';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    'timed-games': { type: 'string', default: '20' },
    time: { type: 'string', default: '20' },
  },
});
const [games, timedGames, timeMs] = [
  Number(values.games),
  Number(values['timed-games']),
  Number(values.time),
];
const engine = createEngine({ worker: false });
const bot = (level: Level) =>
  createBot(level, { engine, maxTimeMs: level === 'master' ? timeMs : undefined });

const match = (name: string, a: Bot<Othello>, b: Bot<Othello>, count: number, size = 8) =>
  reportMatch(name, { start: Othello.create({ size }), a, b, games: count, openingPlies: 2 });

await match('easy against a beginner', bot('easy'), beginner, games);
if (timedGames > 0) {
  for (const size of [6, 10, 16]) {
    await match(
      `master against mctsBot on size ${size}`,
      bot('master'),
      mctsBot({ timeMs }),
      timedGames,
      size,
    );
  }
}
