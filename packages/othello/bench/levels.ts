// Usage: tsx bench/levels.ts [--games N] [--timed-games N] [--time MS]
// The ladder of levels, and master against Monte Carlo tree search on other sizes, with MS a move for both.
import { parseArgs } from 'node:util';
import { Othello } from '@gridgames/othello';
import {
  type Bot,
  createBot,
  createEngine,
  type Level,
  mctsBot,
  playGames,
  randomBot,
} from '@gridgames/othello/engine';
import { beginner } from './beginner';
import { Tally } from './tally';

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

async function match(name: string, a: Bot<Othello>, b: Bot<Othello>, count: number, size = 8) {
  const tally = new Tally();
  for await (const game of playGames({
    start: Othello.create({ size }),
    a,
    b,
    games: count,
    seed: name,
    openingPlies: 2,
  })) {
    if (game.forfeit) throw new Error(game.forfeit.reason);
    tally.add(game.winner === 'a' ? 1 : game.winner ? 0 : 0.5);
  }
  console.log(`${name}: ${tally}`);
}

await match('easy against random moves', bot('easy'), randomBot(), games);
await match('easy against a beginner', bot('easy'), beginner, games);
await match('medium against easy', bot('medium'), bot('easy'), games);
await match('hard against medium', bot('hard'), bot('medium'), games);
if (timedGames > 0) {
  await match('master against hard', bot('master'), bot('hard'), timedGames);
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
