import { GameHistory } from '@gridgames/core';
import { reviewGame } from '@gridgames/core/bots';
import { expect, test } from 'vitest';
import { Nim } from './nim';

/** Answers each position with the next of these lists of [score, result], for the moves 1, 2 and 3. */
function scripted(answers, more = {}) {
  const limits = [];
  const analyze = async (_, given) => {
    const { signal, ...limit } = given;
    const scores = answers[limits.push(limit) - 1];
    return scores
      .map(([score, result = null, pliesToEnd = null], index) => ({
        move: index + 1,
        score,
        result,
        exact: result !== null,
        pliesToEnd,
      }))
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
  [
    'a win in one passed up',
    [
      [17, 'win', 3],
      [18, 'win', 1],
    ],
    'inaccuracy',
  ],
  [
    'a win in three passed up',
    [
      [16, 'win', 5],
      [17, 'win', 3],
    ],
    'inaccuracy',
  ],
  [
    'a win in five passed up',
    [
      [15, 'win', 7],
      [16, 'win', 5],
    ],
    'good',
  ],
  [
    'a loss in one that could be put off',
    [
      [-18, 'loss', 2],
      [-2, 'loss', 34],
    ],
    'inaccuracy',
  ],
  ['a loss in one from a poor position', [[-18, 'loss', 2], [-0.99]], 'inaccuracy'],
  [
    'a loss in three that could be put off',
    [
      [-17, 'loss', 4],
      [-2, 'loss', 34],
    ],
    'inaccuracy',
  ],
  [
    'a loss in five that could be put off',
    [
      [-16, 'loss', 6],
      [-2, 'loss', 34],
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

test.each([
  [
    [
      [2, 'win', 9],
      [12, 'win', 9],
    ],
    'inaccuracy',
  ],
  [
    [
      [-20, 'loss', 9],
      [-4, 'loss', 9],
    ],
    'inaccuracy',
  ],
  [
    [
      [8, 'win', 3],
      [12, 'win', 2],
    ],
    'good',
  ],
])('where the margin counts, %j is %s', async (scores, verdict) => {
  expect(await review(scripted([scores], { clearLead: 8, clearMargin: 10 }), [1])).toMatchObject([
    { verdict },
  ]);
});

test('positions share the workers, come back in order, and are dropped when the caller leaves', async () => {
  const calls = [];
  const analyze = (position, { signal }) =>
    new Promise((resolve) => {
      const finish = () => resolve(position.legalMoves().map((move) => ({ move, score: 0, result: null })));
      calls.push({ signal, finish });
    });
  const reviews = reviewGame({ analyze, workers: 2 }, GameHistory.from(new Nim(99), [1, 2, 3, 1, 2, 3, 1]));
  const next = async (...finishing) => {
    const step = reviews.next();
    for (const index of finishing) calls[index].finish();
    return (await step).value.played.move;
  };
  expect([await next(0), calls.length]).toEqual([1, 3]);
  expect([await next(2, 1), await next(), calls.length]).toEqual([2, 3, 5]);
  await reviews.return();
  expect(calls.at(-1).signal.aborted).toBe(true);
});

test.each([[new Nim(9)], [null], ['4453']])('%j has no moves to review', async (game) => {
  await expect(reviewGame(scripted([]), game).next()).rejects.toMatchObject({ code: 'invalid-options' });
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
