import { GameHistory } from '@gridgames/core';
import { reviewGame } from '@gridgames/core/bots';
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
