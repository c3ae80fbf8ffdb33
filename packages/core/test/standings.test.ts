import { createRandom } from '@gridgames/core';
import { standings } from '@gridgames/core/bots';
import { expect, test } from 'vitest';

const games = (a, draws, b) =>
  [...Array(a).fill('a'), ...Array(draws).fill(null), ...Array(b).fill('b')].map((winner) => ({ winner }));

test('ten to one is 400 Elo, and a sweep has a finite lower bound', () => {
  expect(standings(games(19, 2, 1))).toMatchObject({
    wins: 19,
    draws: 2,
    losses: 1,
    elo: expect.closeTo(400),
  });
  const sweep = standings(games(20, 0, 0));
  expect([sweep.elo, sweep.eloHigh]).toEqual([Infinity, Infinity]);
  expect(sweep.eloLow).toBeCloseTo(252, -1);
});

test('the interval holds the true difference about 95 times in 100', () => {
  const random = createRandom(1);
  // Half won and a fifth drawn is a score of 0.6.
  const truth = 400 * Math.log10(1.5);
  const covered = Array.from({ length: 2000 }, () => {
    const { eloLow, eloHigh } = standings(Array.from({ length: 100 }, () => random.pick(games(5, 2, 3))));
    return eloLow <= truth && truth <= eloHigh;
  });
  expect(covered.filter(Boolean).length / 2000).toBeCloseTo(0.95, 1.5);
});

test.each([
  ['mostly decide the game', ['ab', 'ab', 'ab', 'ab', 'ab', 'ab', 'aa', 'aa', 'aa', 'bb']],
  ['suit one bot from both seats', ['aa', 'aa', 'aa', 'bb', 'bb']],
])('over pairs it does so too, where the openings %s', (_, pairs) => {
  const random = createRandom(1);
  const covered = Array.from({ length: 1000 }, () => {
    const { scoreLow, scoreHigh } = standings(
      Array.from({ length: 150 }, (_, pair) =>
        [...random.pick(pairs)].map((winner) => ({ winner, pair })),
      ).flat(),
    );
    return scoreLow <= 0.6 && 0.6 <= scoreHigh;
  });
  expect(covered.filter(Boolean).length / 1000).toBeCloseTo(0.95, 1.3);
});

test('pairs may come in any order, and the last may be half played', () => {
  const results = [...'abaabbaaa'].map((winner, index) => ({ winner, pair: index >> 1 }));
  const sorted = results.toSorted((x, y) => x.winner.localeCompare(y.winner));
  expect(standings(sorted).scoreLow).toBeCloseTo(standings(results).scoreLow, 10);
  expect(standings(sorted)).toMatchObject({ wins: 6, losses: 3 });
});

test('forfeits are counted for each side, and as losses', () => {
  const forfeit = (side, winner) => ({ winner, forfeit: { side } });
  expect(standings([forfeit('a', 'b'), forfeit('a', 'b'), forfeit('b', 'a'), { winner: 'b' }])).toMatchObject(
    {
      wins: 1,
      losses: 3,
      forfeits: { a: 2, b: 1 },
    },
  );
});
