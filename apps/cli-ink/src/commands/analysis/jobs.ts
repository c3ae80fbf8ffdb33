// What `solve` and `analyze` each do with one position.

import type { AnyPosition, GameDefinition } from '@gridgames/core';
import { opponent } from '@gridgames/core';
import type { Engine, Evaluation, Limits } from '@gridgames/core/bots';
import { moveTable, scoreText, turnText, verdictText } from '../../text/evaluations';
import { nameOf } from './positions';

export interface Job {
  readonly game: GameDefinition;
  readonly engine: Engine<AnyPosition>;
  readonly position: AnyPosition;
  readonly limits: Limits<unknown>;
  /** `list` is for one position of many. */
  readonly style: 'json' | 'list' | 'single';
  /** For work that has steps to count. */
  onStep(done: number, total: number): void;
}

/** Returns the lines to print. */
export type Task = (job: Job) => Promise<string[]>;

function toJson(
  { game, position }: Job,
  { move, score, result, line, ...rest }: Evaluation<unknown>,
): string {
  const written = (move: unknown) => position.formatMove(move);
  return JSON.stringify({
    position: nameOf(game, position),
    score,
    move: written(move),
    result,
    ...rest,
    line: line.map(written),
  });
}

/** A file of games has finished ones, whose score is known and which have no move. */
function describeFinished({ game, position, style }: Job): string[] | null {
  const totals = style !== 'single' && game.finalScore?.(position);
  if (!totals) return null;
  const score = totals[position.turn] - totals[opponent(position.turn)];
  const result = score === 0 ? 'draw' : score > 0 ? 'win' : 'loss';
  const name = nameOf(game, position);
  return [
    style === 'json'
      ? JSON.stringify({ position: name, score, move: null, result, exact: true })
      : `${name} ${score}`,
  ];
}

export const solve: Task = async (job) => {
  const { game, engine, position, limits, style } = job;
  const finished = describeFinished(job);
  if (finished) return finished;
  const best = await engine.solve(position, { onProgress: limits.onProgress });
  if (style === 'json') return [toJson(job, best)];
  if (style === 'list') return [`${nameOf(game, position)} ${best.score}`];
  return [
    `Best move ${position.formatMove(best.move)}, score ${scoreText(best)}: ${turnText(game, position)} ${verdictText(game, best)}.`,
  ];
};

export const analyze: Task = async (job) => {
  const { game, engine, position, limits, style } = job;
  const finished = describeFinished(job);
  if (finished) return finished;
  const moves = await engine.analyze(position, limits);
  if (style === 'json') return moves.map((move) => toJson(job, move));
  const heading = `${nameOf(game, position) || 'The start'}: ${turnText(game, position)}`;
  return [heading, ...moveTable(game, position, moves), ...(style === 'list' ? [''] : [])];
};
