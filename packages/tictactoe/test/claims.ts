import { expect } from 'vitest';
import { resultOf, scoreMove, scorePosition } from './minimax';

/** Whatever an answer claims must be true of `truth`, and its line must be legal. */
export function expectHonest(position, answer, truth) {
  if (answer.result) expect(answer.result).toBe(resultOf(truth.score));
  else expect(Math.abs(answer.score)).toBeLessThan(1);
  if (answer.exact) expect([answer.score, answer.pliesToEnd]).toEqual([truth.score, truth.plies]);
  else expect(answer.pliesToEnd).toBeNull();
  if (answer.result) expect(Math.abs(answer.score)).toBeLessThanOrEqual(Math.abs(truth.score));
  expect(answer.line[0]).toBe(answer.move);
  answer.line.reduce((now, move) => now.play(move), position);
}

export async function expectPerfect(engine, position) {
  const truth = scorePosition(position);
  const best = await engine.solve(position);
  expect(best).toMatchObject({ score: truth.score, exact: true, result: resultOf(truth.score) });
  expect(scoreMove(position, best.move)).toEqual(truth);
  expect(best.line).toHaveLength(truth.plies);
  const { outcome } = best.line.reduce((now, move) => now.play(move), position);
  expect(outcome.kind === 'draw' ? 0 : outcome.winner === position.turn ? 1 : -1).toBe(
    Math.sign(truth.score),
  );

  const all = await engine.analyze(position, { timeMs: Infinity });
  const expected = position.legalMoves().map((move) => [move, scoreMove(position, move).score, true]);
  expect(all.map(({ move, score, exact }) => [move, score, exact]).sort()).toEqual(expected.sort());
  const ties = await engine.bestMoves(position, { timeMs: Infinity });
  expect(ties.map(({ move }) => move).sort()).toEqual(
    expected
      .filter(([, score]) => score === truth.score)
      .map(([move]) => move)
      .sort(),
  );
}
