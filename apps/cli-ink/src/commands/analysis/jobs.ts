// What `solve` and `analyze` each do with one position.
import { type AnyPosition, type GameDefinition, GameError, isGameError, opponent } from '@gridgames/core';
import type { Engine, Evaluation, Limits } from '@gridgames/core/bots';
import { scoreText, verdictText } from '@gridgames/session';
import { moveTable, turnText } from '../../text/evaluations';

export interface Job {
  readonly game: GameDefinition;
  readonly engine: Engine<AnyPosition>;
  readonly position: AnyPosition;
  /** The position as results write it. */
  readonly name: string;
  readonly limits: Limits<unknown>;
  /** `list` is for one position of many. */
  readonly style: 'json' | 'list' | 'single';
  /** Whether a finished game gets its result, as one from a file of games does, and not a refusal. */
  readonly mayBeOver: boolean;
  /** For work that has steps to count. */
  onStep(done: number, total: number): void;
}

export interface Answer {
  readonly lines: readonly string[];
  /** The position's true score, if the work has found it. */
  readonly score?: number;
}

export type Task = (job: Job) => Promise<Answer>;

function toJson(
  { name, position }: Job,
  { move, score, result, line, ...rest }: Evaluation<unknown>,
): string {
  const written = (move: unknown) => position.formatMove(move);
  return JSON.stringify({
    position: name,
    score,
    move: written(move),
    result,
    ...rest,
    line: line.map(written),
  });
}

/** A finished game has no move. It has a score only where the game is decided by a count. */
function describeFinished({ game, position, name, style, mayBeOver }: Job): Answer {
  if (!mayBeOver) throw new GameError('game-over', 'The game is over.');
  const { outcome, turn } = position;
  const totals = game.finalScore?.(position);
  const score = totals ? totals[turn] - totals[opponent(turn)] : null;
  let result = 'draw';
  if (outcome?.kind === 'win') result = outcome.winner === turn ? 'win' : 'loss';
  const json = JSON.stringify({ position: name, score, move: null, result, exact: true });
  return { lines: [style === 'json' ? json : `${name} ${score ?? result}`] };
}

/** A time takes the place of the engine's own limit on its work. */
async function solveWithin({
  engine,
  position,
  limits: { timeMs, onProgress },
}: Job): Promise<Evaluation<unknown>> {
  const isTimed = timeMs !== undefined && timeMs < Infinity;
  // Starting a worker is no part of the thinking.
  if (isTimed) await engine.search(position, { depth: 1 });
  const signal = isTimed ? AbortSignal.timeout(timeMs) : undefined;
  try {
    return await engine.solve(position, {
      onProgress,
      signal,
      nodes: timeMs === undefined ? undefined : Infinity,
    });
  } catch (error) {
    if (signal?.aborted) throw new GameError('too-large', `Out of time: it was not solved in ${timeMs} ms.`);
    if (!isGameError(error) || error.code !== 'too-large' || timeMs !== undefined) throw error;
    throw new GameError(
      'too-large',
      'It is too large to solve with the default amount of work. Give --time MS, or --time inf.',
    );
  }
}

export const solve: Task = async (job) => {
  const { game, position, name, style } = job;
  if (position.outcome) return describeFinished(job);
  const best = await solveWithin(job);
  const lines = {
    json: toJson(job, best),
    list: `${name} ${best.score}`,
    single: `Best move ${position.formatMove(best.move)}, score ${scoreText(best)}: ${turnText(game, position)} ${verdictText(game, best)}.`,
  };
  return { lines: [lines[style]], score: best.score };
};

export const analyze: Task = async (job) => {
  const { game, engine, position, name, limits, style } = job;
  if (position.outcome) return describeFinished(job);
  const moves = await engine.analyze(position, limits);
  const score = moves.every((move) => move.exact) ? moves[0]?.score : undefined;
  if (style === 'json') return { lines: moves.map((move) => toJson(job, move)), score };
  const heading = `${name || 'The start'}: ${turnText(game, position)}`;
  return { lines: [heading, ...moveTable(game, position, moves), ...(style === 'list' ? [''] : [])], score };
};
