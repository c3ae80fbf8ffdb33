import { readFileSync } from 'node:fs';
import { Othello } from '@gridgames/othello';
import { createEngine } from '@gridgames/othello/engine';
import { readObf } from '@gridgames/othello/formats';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectSolved, played, strewn, trueScore, trueScoreOf } from './engine-helpers';

// One engine with small tables for every size, so that each answer follows many unrelated searches.
const engine = createEngine({ worker: false, memoryMb: 1 });

test('4x4 is lost by 10 for Black', async () => {
  const game = Othello.create({ size: 4 });
  expectSolved(game, await engine.solve(game), -10);
});

test.each([4, 6, 8, 10, 12, 14, 16])(
  'every move on size %i has the score that the rules give it',
  async (size) => {
    await fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.integer({ min: 1, max: size > 8 ? 6 : 8 }),
        fc.boolean(),
        async (seed, empties, isPlayed) => {
          const game = (isPlayed ? played : strewn)(seed, empties, size);
          const ranked = await engine.analyze(game, { timeMs: Infinity });
          expect(ranked.map(({ move }) => move).sort()).toEqual([...game.legalMoves()].sort());
          for (const evaluation of ranked) expectSolved(game, evaluation, trueScoreOf(game, evaluation.move));
          const scores = ranked.map(({ score }) => score);
          expect(scores).toEqual(scores.toSorted((a, b) => b - a));
          expectSolved(game, await engine.solve(game), scores[0]);
          const ties = await engine.bestMoves(game, { timeMs: Infinity });
          expect(ties).toHaveLength(scores.filter((score) => score === scores[0]).length);
        },
      ),
      { numRuns: size === 8 ? 150 : 25 },
    );
  },
);

test.each([
  [8, 10],
  [8, 12],
  [6, 14],
])('size %i with %i empty squares is solved as the rules solve it', async (size, empties) => {
  for (const game of [played(1, empties, size), played(2, empties, size), strewn(3, empties - 1, size)]) {
    expectSolved(game, await engine.solve(game), trueScore(game));
  }
});

test('a score is the best of the scores after each move, whatever was searched before', async () => {
  for (const game of [played(1, 18), played(2, 18), strewn(3, 15), played(4, 16, 6)]) {
    const fresh = createEngine({ worker: false, memoryMb: 4 });
    const replies = [];
    for (const move of game.legalMoves()) replies.push((await fresh.solve(game.play(move))).score);
    await engine.search(game, { depth: 5 });
    expectSolved(game, await engine.solve(game), 0 - Math.min(...replies));
  }
});

test('what a search that runs out of time claims to have proven is true', async () => {
  const game = played(5, 21);
  const solver = createEngine({ worker: false });
  const reports = [];
  const onProgress = (moves) => reports.push(...moves);
  const truth = await solver.analyze(game, { timeMs: 600_000, onProgress });
  const scores = new Map(truth.map(({ move, score }) => [move, score]));
  const best = [];
  for (const timeMs of [0, 3, 10, 30, 100, 200]) {
    solver.clear();
    best.push(await solver.search(game, { timeMs }));
  }

  const signs = { win: 1, draw: 0, loss: -1 };
  for (const { move, score, exact, result } of [...reports, ...best]) {
    if (exact) expect(score).toBe(scores.get(move));
    if (result)
      expect([Math.sign(score), Math.sign(scores.get(move))]).toEqual([signs[result], signs[result]]);
  }
  for (const { score, exact, result } of best) {
    if (exact) expect(score).toBe(truth[0].score);
    if (result) expect(Math.sign(truth[0].score)).toBe(signs[result]);
  }
});

describe.skipIf(!hasPublicData)('with the FFO problems (public data)', () => {
  test('every move of problems 1 to 19 has its published score', async () => {
    const problems = [...readObf(readFileSync(publicData('othello', 'ffo', 'fforum-1-19.obf'), 'utf8'))];
    expect(problems).toHaveLength(19);
    for (const { position, scores } of problems) {
      for (const evaluation of await engine.analyze(position, { timeMs: Infinity })) {
        expectSolved(position, evaluation, scores.get(evaluation.move));
      }
    }
  });
});
