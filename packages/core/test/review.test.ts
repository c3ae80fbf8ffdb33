import { createRandom, GameHistory } from '@gridgames/core';
import { reviewGame, standings } from '@gridgames/core/bots';
import { expect, test } from 'vitest';
import { Nim } from './nim';

/** Answers each position with the next of these lists of [score, result], for the moves 1, 2 and 3. */
function scripted(answers, more = {}) {
  const limits = [];
  const analyze = async (_, given) => {
    const scores = answers[limits.push(given) - 1];
    return scores
      .map(([score, result = null], index) => ({ move: index + 1, score, result, exact: result !== null }))
      .sort((a, b) => b.score - a.score);
  };
  return { limits, analyze, ...more };
}

async function review(engine, moves, limits) {
  const reviewed = [];
  for await (const move of reviewGame(engine, GameHistory.from(new Nim(99), moves).goTo(0), limits))
    reviewed.push(move);
  return reviewed;
}

test.each([
  [
    'a win that becomes a draw',
    [
      [0, 'draw'],
      [1, 'win'],
    ],
    'blunder',
  ],
  [
    'a draw that becomes a loss',
    [
      [-1, 'loss'],
      [0, 'draw'],
    ],
    'blunder',
  ],
  [
    'a slower win',
    [
      [1, 'win'],
      [18, 'win'],
    ],
    'good',
  ],
  [
    'a quicker loss',
    [
      [-18, 'loss'],
      [-1, 'loss'],
    ],
    'good',
  ],
  ['a forced loss', [[-18, 'loss']], 'best'],
  ['one of equals', [[0.1], [0.1]], 'best'],
  ['a slightly lower estimate', [[0.05], [0.1]], 'good'],
  ['a lower estimate', [[-0.1], [0.1]], 'inaccuracy'],
  ['a far lower estimate', [[-0.5], [0.1]], 'blunder'],
  ['a proven loss from an even game', [[-3, 'loss'], [0]], 'blunder'],
])('%s is judged', async (_, scores, verdict) => {
  expect(await review(scripted([scores]), [1])).toMatchObject([{ player: 1, played: { move: 1 }, verdict }]);
});

test("estimates are weighed in the engine's own unit", async () => {
  const [{ verdict }] = await review(scripted([[[-0.5], [0.1]]], { clearLead: 8 }), [1]);
  expect(verdict).toBe('good');
});

test('it waits longer only while every position has been solved, and keeps to given limits', async () => {
  const [solved, open] = [[[0, 'draw']], [[0]]];
  const engine = scripted([solved, solved, open, solved, solved, solved]);
  await review(engine, [1, 1, 1, 1, 1]);
  await review(engine, [1], { depth: 3 });
  expect(engine.limits).toEqual([
    ...[400, 10_000, 10_000, 400, 400].map((timeMs) => ({ timeMs })),
    { depth: 3 },
  ]);
});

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
