// The ways of choosing a move that the games' levels are made of.
import type { GridPosition, MoveOf, Random } from '@gridgames/core';
import type { Engine, Evaluation, Limits } from '@gridgames/core/bots';
import type { Style } from './bots';
import { type HostedEngine, tiedForBest } from './host/engine';

/** The moves that tie for best, in the order of `legalMoves`, so that a seeded choice among them repeats. */
export async function bestMoves<P extends GridPosition<P>>(
  engine: Engine<P> & Partial<HostedEngine<P>>,
  position: P,
  limits: Limits<MoveOf<P>>,
): Promise<MoveOf<P>[]> {
  const best = await (engine.bestMoves?.(position, limits) ??
    engine.analyze(position, limits).then(tiedForBest));
  return position.legalMoves().filter((legal) => best.some(({ move }) => move === legal));
}

/**
 * Chooses from a ranked list as a person might. What is proven is acted on: the fastest win, never a
 * loss while there is hope, and else the slowest. Among the rest, a move that scores `temperature`
 * below the best is e times less likely.
 */
function pickSoftly<Move>(ranked: readonly Evaluation<Move>[], temperature: number, random: Random): Move {
  const best = ranked[0]!;
  if (best.result === 'win' || best.result === 'loss') return random.pick(tiedForBest(ranked)).move;
  const hopeful = ranked.filter(({ result }) => result !== 'loss');
  const weights = hopeful.map(({ score }) => Math.exp((score - best.score) / temperature));
  return (hopeful[weightedIndex(weights, random)] ?? best).move;
}

/** An index, each as likely as its weight; or -1, should rounding carry the draw past the last. */
export function weightedIndex(weights: readonly number[], random: Random): number {
  let left = random.next() * weights.reduce((sum, weight) => sum + weight);
  return weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}

/** Ranks every move to a depth, and chooses among them by {@link pickSoftly}. */
export function lookingAhead<P extends GridPosition<P>>(
  depthFor: (position: P) => number,
  temperature: number,
): Style<P> {
  return async (position, { engine, random, limits }) =>
    pickSoftly(await engine.analyze(position, { ...limits, depth: depthFor(position) }), temperature, random);
}

/** Any of the best moves found in this time, or in the caller's if that is less. */
export function bestWithin<P extends GridPosition<P>>(mostMs: number): Style<P> {
  return async (position, { engine, random, limits }) => {
    const timeMs = Math.min(limits.timeMs ?? mostMs, mostMs);
    return random.pick(await bestMoves(engine, position, { ...limits, timeMs }));
  };
}
