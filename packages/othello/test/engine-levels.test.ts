import { createRandom, Othello } from '@gridgames/othello';
import { createBot, createEngine, mctsBot, playGames } from '@gridgames/othello/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { beginner } from '../bench/beginner';
import { played, trueScore, trueScoreOf } from './engine-helpers';

const engine = createEngine({ worker: false, memoryMb: 4 });
const bot = (level) => createBot(level, { engine });

async function share(a, b, games, size = 8) {
  let points = 0;
  for await (const game of playGames({ start: Othello.create({ size }), a, b, games, seed: 1 })) {
    expect(game.forfeit).toBeUndefined();
    points += game.winner === 'a' ? 1 : game.winner ? 0 : 0.5;
  }
  return points / games;
}

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s takes at least 7 points in 10 from %s', async (stronger, weaker) => {
  expect(await share(bot(stronger), bot(weaker), 20)).toBeGreaterThanOrEqual(0.7);
});

test('a beginner who knows only about corners can beat easy', async () => {
  expect(await share(beginner, bot('easy'), 60)).toBeGreaterThan(0.35);
});

test('master plays an ending perfectly', async () => {
  // Its second then becomes a number of nodes.
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  for (let seed = 0; seed < 5; seed++) {
    const game = played(seed, 9);
    expect(trueScoreOf(game, await bot('master')(game))).toBe(trueScore(game));
  }
});

test.each(['easy', 'medium', 'hard', 'master'])(
  '%s varies its first move, unless it is seeded',
  async (level) => {
    const quick = createBot(level, { engine, maxTimeMs: level === 'master' ? 0 : undefined });
    const firstMoves = async () => {
      const moves = [];
      for (let seed = 0; seed < 8; seed++)
        moves.push(await quick(Othello.create(), { random: createRandom(seed) }));
      return moves;
    };
    const moves = await firstMoves();
    expect(new Set(moves).size).toBeGreaterThan(1);
    if (level !== 'master') expect(await firstMoves()).toEqual(moves);
  },
);

test.each([
  { size: 6, iterations: 200, games: 60, least: 0.7 },
  { size: 10, iterations: 20, games: 6, least: 0.8 },
])('on size $size, hard beats a tree search', async ({ size, iterations, games, least }) => {
  expect(await share(bot('hard'), mctsBot({ iterations }), games, size)).toBeGreaterThan(least);
});
