import { createRandom } from '@gridgames/core';
import { mctsBot, playGames, randomBot } from '@gridgames/core/bots';
import { refusal } from '@gridgames/tooling/refusal';
import { describe, expect, test } from 'vitest';
import { Nim } from './nim';

async function play(options) {
  const games = [];
  for await (const game of playGames({
    start: new Nim(21),
    a: randomBot(),
    b: randomBot(),
    games: 6,
    seed: 1,
    ...options,
  })) {
    games.push(game);
  }
  return games;
}

describe('mctsBot', () => {
  test.each([9, 10, 11])('leaves a multiple of four from %i stones', async (stones) => {
    expect(await mctsBot({ iterations: 3000 })(new Nim(stones), { random: createRandom(1) })).toBe(
      stones % 4,
    );
  });

  test('repeats exactly when seeded, and varies when not', async () => {
    const moves = (context) =>
      Promise.all([...Array(30).keys()].map((n) => mctsBot({ iterations: 5 })(new Nim(40), context(n))));
    const seeded = (seed) => ({ random: createRandom(seed) });
    expect(await moves(seeded)).toEqual(await moves(seeded));
    expect(new Set(await moves(() => undefined)).size).toBeGreaterThan(1);
  });

  test('lets a timer abort it, and rejects with the reason', async () => {
    const controller = new AbortController();
    setTimeout(() => controller.abort('enough'), 20);
    await expect(mctsBot({ iterations: 1e15 })(new Nim(40), { signal: controller.signal })).rejects.toBe(
      'enough',
    );
  });

  test('answers with no time at all', async () => {
    expect(await mctsBot({ timeMs: 0 })(new Nim(5))).toBe(1);
  });

  test('refuses a bad budget', () => {
    for (const budget of [undefined, {}, { iterations: 0 }, { timeMs: -1 }, { timeMs: '5' }, { time: 5 }]) {
      expect(refusal(() => mctsBot(budget))).toMatch(/^invalid-options/);
    }
  });
});

test.each([randomBot(), mctsBot({ iterations: 1 })])(
  'a bot refuses a finished game and an aborted call',
  async (bot) => {
    await expect(bot(null)).rejects.toMatchObject({ code: 'invalid-options' });
    await expect(bot(new Nim(0))).rejects.toMatchObject({ code: 'game-over' });
    await expect(bot(new Nim(1), { signal: AbortSignal.abort('no') })).rejects.toBe('no');
  },
);

describe('playGames', () => {
  test('alternates the seats, and names the winner by side', async () => {
    const perfect = ({ stones }) => stones % 4 || 1;
    const games = await play({ a: perfect, b: perfect, games: 3 });
    expect(games.map((game) => [game.index, game.seats[1], game.winner])).toEqual([
      [0, 'a', 'a'],
      [1, 'b', 'b'],
      [2, 'a', 'a'],
    ]);
  });

  test('gives the same games in shards', async () => {
    const options = { a: mctsBot({ iterations: 3 }), openingPlies: 2 };
    const shards = [
      await play({ ...options, games: 5 }),
      await play({ ...options, games: 15, firstIndex: 5 }),
    ];
    expect(shards.flat()).toEqual(await play({ ...options, games: 20 }));
  });

  test('plays each opening from both seats, and no opening ends the game', async () => {
    const resign = () => 0;
    const left = (await play({ a: resign, b: resign, openingPlies: 4, games: 20 })).map(
      (game) => game.final.stones,
    );
    expect(left.filter((_, index) => index % 2 === 0)).toEqual(left.filter((_, index) => index % 2 === 1));
    expect(new Set(left).size).toBeGreaterThan(2);
    for (const game of await play({ a: resign, b: resign, openingPlies: 99 }))
      expect(game.final.stones).toBe(1);
  });

  test('gives each pair of games the next of a list of openings', async () => {
    const resign = () => 0;
    const games = await play({
      start: [new Nim(5), new Nim(9)],
      a: resign,
      b: resign,
      firstIndex: 1,
      games: 4,
    });
    expect(games.map(({ pair, final }) => [pair, final.stones])).toEqual([
      [0, 5],
      [1, 9],
      [1, 9],
      [2, 5],
    ]);
  });

  test.each([
    [() => 9, 'Take 1 to 3 stones.'],
    [() => Promise.reject(new Error('Out of ideas')), 'Out of ideas'],
  ])('a bot that fails forfeits', async (b, reason) => {
    for (const game of await play({ b }))
      expect(game).toMatchObject({ winner: 'a', forfeit: { side: 'b', reason } });
  });

  test('an abort is no forfeit, and reaches bots that never wait', async () => {
    const quick = () => 1;
    for (const a of [quick, mctsBot({ iterations: 1e15 })]) {
      await expect(play({ a, b: quick, games: 1e15, signal: AbortSignal.timeout(20) })).rejects.toMatchObject(
        { name: 'TimeoutError' },
      );
    }
  });

  test.each([
    { games: -1 },
    { seed: undefined },
    { b: 'random' },
    { start: null },
    { start: [] },
    { start: [null] },
    { openingPlies: 0.5 },
  ])('refuses %j', async (options) => {
    await expect(play(options)).rejects.toMatchObject({ code: 'invalid-options' });
  });
});
