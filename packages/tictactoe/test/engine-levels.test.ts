import { createRandom, TicTacToe } from '@gridgames/tictactoe';
import { createBot, createEngine, playGames, randomBot } from '@gridgames/tictactoe/engine';
import { describe, expect, test } from 'vitest';

const GOMOKU = { rows: 15, cols: 15, connect: 5 };
const engine = createEngine({ worker: false, memoryMb: 4 });
const bot = (level) => createBot(level, { engine });

async function results(a, b, options, games) {
  const count = { a: 0, b: 0, draws: 0, notations: [] };
  for await (const game of playGames({ start: TicTacToe.create(options), a, b, games, seed: 1 })) {
    expect(game.forfeit).toBeUndefined();
    count[game.winner ?? 'draws']++;
    count.notations.push(game.final.toNotation());
  }
  return count;
}

/** Takes a win, and otherwise plays anywhere that does not lose at once. */
function beginner(position, { random }) {
  const moves = position.legalMoves();
  const wins = (now, move) => now.play(move).outcome?.kind === 'win';
  const safe = moves.filter(
    (move) =>
      !position
        .play(move)
        .legalMoves()
        .some((reply) => wins(position.play(move), reply)),
  );
  return moves.find((move) => wins(position, move)) ?? random.pick(safe.length > 0 ? safe : moves);
}

describe('levels', { timeout: 60_000 }, () => {
  test('on 3x3 a beginner beats easy more often than not, each level less often, and master never', async () => {
    const matches = [];
    for (const level of ['easy', 'medium', 'hard', 'master'])
      matches.push(await results(beginner, bot(level), {}, 400));
    const [easy, medium, hard, master] = matches;
    expect(easy.a).toBeGreaterThan(easy.b);
    expect(easy.a).toBeGreaterThan(medium.a);
    expect(medium.a).toBeGreaterThan(hard.a);
    expect(master.a).toBe(0);
  });

  test.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
  ])('%s wins most games of gomoku against %s', async (better, worse) => {
    expect((await results(bot(better), bot(worse), GOMOKU, 20)).a).toBeGreaterThanOrEqual(14);
  });

  test.each(['easy', 'medium', 'hard'])(
    '%s beats random moves at misère and under the exact rule',
    async (level) => {
      for (const rule of ['misere', 'exact']) {
        const { a, b } = await results(
          bot(level),
          randomBot(),
          { rows: 6, cols: 6, connect: 4, [rule]: true },
          10,
        );
        expect(a).toBeGreaterThan(4 * b);
      }
    },
  );

  test.each(['medium', 'hard', 'master'])('%s always takes a win, and else blocks', async (level) => {
    const random = createRandom(level);
    for (let round = 0; round < 30; round++) {
      expect(await bot(level)(TicTacToe.fromNotation('a1 b1 a2 b2'), { random })).toBe(6);
      expect(await bot(level)(TicTacToe.fromNotation('a1 b2 a2'), { random })).toBe(6);
    }
  });

  test.each(['easy', 'medium', 'hard', 'master'])(
    '%s varies its games, and a seed repeats them',
    async (level) => {
      const { notations } = await results(bot(level), bot(level), {}, 10);
      expect(new Set(notations).size).toBeGreaterThan(3);
      expect((await results(bot(level), bot(level), {}, 10)).notations).toEqual(notations);
    },
  );
});
