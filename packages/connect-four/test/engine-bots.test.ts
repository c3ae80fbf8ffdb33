import { ConnectFour, createRandom } from '@gridgames/connect-four';
import { createBot, createEngine, mctsBot, playGames, randomBot } from '@gridgames/connect-four/engine';
import { describe, expect, test } from 'vitest';
import { randomGame, scatter, scoresOf, trueScores } from './engine-oracle';

const LEVELS = ['easy', 'medium', 'hard', 'master'];
const engine = createEngine({ worker: false });
const bot = (level) => createBot(level, { engine });

async function share(a, b, games, start = ConnectFour.create()) {
  let points = 0;
  for await (const { winner, forfeit } of playGames({ start, a, b, games, seed: 1 })) {
    expect(forfeit).toBeUndefined();
    points += winner === 'a' ? 1 : winner ? 0 : 0.5;
  }
  return points / games;
}

async function choices(player, game, tries = 30) {
  const moves = new Set();
  for (let seed = 0; seed < tries; seed++) moves.add(await player(game, { random: createRandom(seed) }));
  return [...moves].sort();
}

describe('the ladder', () => {
  test.each([
    ['medium', 'easy', 60],
    ['hard', 'medium', 20],
    ['master', 'hard', 10],
  ])('%s takes at least 7 points in 10 from %s', async (upper, lower, games) => {
    expect(await share(bot(upper), bot(lower), games)).toBeGreaterThanOrEqual(0.7);
  });

  test('easy beats random play, but often loses to a player who only wins and blocks', async () => {
    expect(await share(bot('easy'), randomBot(), 100)).toBeGreaterThan(0.8);
    expect(await share(mctsBot({ iterations: 1 }), bot('easy'), 100)).toBeGreaterThan(0.35);
  });

  test('on a large board, hard beats mctsBot', async () => {
    const start = ConnectFour.create({ rows: 8, cols: 10, connect: 5 });
    expect(await share(bot('hard'), mctsBot({ iterations: 300 }), 4, start)).toBeGreaterThan(0.7);
  });
});

describe.each(LEVELS)('%s', (level) => {
  test('takes a win in one, either way', async () => {
    expect(await choices(bot(level), ConnectFour.fromNotation('445566'))).toEqual([2, 6]);
  });

  test('varies its play, but repeats it from a seed', async () => {
    const game = ConnectFour.fromNotation('44444');
    expect((await choices(bot(level), game)).length).toBeGreaterThan(1);
    const middle = randomGame(14, 3);
    const twice = [bot(level), createBot(level)].map((player) => player(middle, { random: createRandom(7) }));
    expect(await twice[0]).toBe(await twice[1]);
  });

  test('plays on a board of any size', async () => {
    for (const options of [
      { rows: 1, cols: 2, connect: 1 },
      { rows: 4, cols: 4 },
      { rows: 32, cols: 32, connect: 6 },
    ]) {
      const game = ConnectFour.create(options);
      expect(game.canPlay(await createBot(level, { maxTimeMs: 20 })(game))).toBe(true);
    }
  });

  test('refuses a finished game and an aborted turn', async () => {
    await expect(bot(level)(ConnectFour.fromNotation('1212121'))).rejects.toMatchObject({
      code: 'game-over',
    });
    await expect(bot(level)(ConnectFour.create(), { signal: AbortSignal.abort('enough') })).rejects.toBe(
      'enough',
    );
  });
});

test.each(LEVELS.slice(1))('%s blocks even when the game is lost', async (level) => {
  // Red threatens column 1, and after the block makes an open three.
  const game = ConnectFour.fromNotation('171744551');
  expect(await choices(bot(level), game, 10)).toEqual([0]);
});

test('master chooses among all the best moves and no others, in won, drawn and lost games', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = scatter({}, 10, seed);
    const truth = trueScores(game);
    const best = game.legalMoves().filter((move) => truth[move] === Math.max(...Object.values(truth)));
    expect(await choices(bot('master'), game, 60)).toEqual(best);
  }
});

test('master plays with an engine that has only the common interface', async () => {
  const { solve, search, analyze, dispose } = engine;
  const game = randomGame(18, 4);
  const scores = scoresOf(await engine.analyze(game, { timeMs: Infinity }));
  const move = await createBot('master', { engine: { solve, search, analyze, dispose } })(game);
  expect(scores[move]).toBe(Math.max(...Object.values(scores)));
});

test.each([['expert'], ['hard', { maxTimeMs: -1 }], ['hard', { engine: {} }], ['hard', { timeMs: 5 }]])(
  'createBot refuses %j %j',
  (level, options) => {
    expect(() => createBot(level, options)).toThrow(expect.objectContaining({ code: 'invalid-options' }));
  },
);
