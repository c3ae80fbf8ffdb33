// The ways of choosing a move that the games' levels are made of.
import type { GridPosition, MoveOf, Random } from '@gridgames/core';
import type { Limits } from '@gridgames/core/bots';
import type { Ranking } from './search-service';

export type Work = Pick<Limits<unknown>, 'depth' | 'nodes' | 'timeMs' | 'top'>;

/** What a level has to choose a move with. */
export interface Turn<P extends GridPosition<P>> {
  readonly random: Random;
  /** Asks the engine about the position, within the caller's own limits too. Null if the clock left no time. */
  ask(call: 'analyze' | 'bestMoves', work: Work): Promise<Ranking<MoveOf<P>> | null>;
}

/** How a level chooses, in a game that is not over and has more than one legal move. Null as in `ask`. */
export type Style<P extends GridPosition<P>> = (
  position: P,
  turn: Turn<P>,
) => MoveOf<P> | Promise<MoveOf<P> | null>;

/** An index, each as likely as its weight. */
export function weightedIndex(weights: readonly number[], random: Random): number {
  let left = random.next() * weights.reduce((sum, weight) => sum + weight);
  const index = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  // Rounding can carry the draw past the last.
  return index < 0 ? weights.length - 1 : index;
}

/** One of the moves that tie for best. The engine's order among them may depend on its table, and a seeded choice must not. */
function pickBest<P extends GridPosition<P>>(
  position: P,
  ranked: Ranking<MoveOf<P>>,
  random: Random,
): MoveOf<P> {
  const ties = ranked.filter(({ score }) => score === ranked[0]!.score).map(({ move }) => move);
  return random.pick(position.legalMoves().filter((move) => ties.includes(move)));
}

/** Whether a person would think of this move. */
export type IsNatural<P extends GridPosition<P>> = (position: P, move: MoveOf<P>) => boolean;

/** The natural moves alone, unless the best of them is proven worse than another. */
function preferNatural<P extends GridPosition<P>>(
  position: P,
  ranked: Ranking<MoveOf<P>>,
  isNatural: IsNatural<P> = () => true,
): Ranking<MoveOf<P>> {
  const natural = ranked.filter(({ move }) => isNatural(position, move));
  const [best, first] = [ranked[0]!, natural[0]];
  const isAsGood = first?.result === best.result && (best.result === null || first.score === best.score);
  return isAsGood ? natural : ranked;
}

/**
 * Ranks the moves, and chooses as a person might. What is proven is acted on: the fastest win, never a loss
 * while there is hope, and else the slowest. Among the rest, a move that scores `temperature` below the
 * best is e times less likely.
 */
export function softChoice<P extends GridPosition<P>>(
  work: Work,
  temperature: number,
  isNatural?: IsNatural<P>,
): Style<P> {
  return async (position, { ask, random }) => {
    const answer = await ask('analyze', work);
    if (!answer) return null;
    const ranked = preferNatural(position, answer, isNatural);
    const best = ranked[0]!;
    if (best.result === 'win' || best.result === 'loss') return pickBest(position, ranked, random);
    const hopeful = ranked.filter(({ result }) => result !== 'loss');
    const weights = hopeful.map(({ score }) => Math.exp((score - best.score) / temperature));
    return hopeful[weightedIndex(weights, random)]!.move;
  };
}

/** Any of the best moves found. */
export function bestChoice<P extends GridPosition<P>>(work: Work, isNatural?: IsNatural<P>): Style<P> {
  return async (position, { ask, random }) => {
    const best = await ask('bestMoves', work);
    return best && pickBest(position, preferNatural(position, best, isNatural), random);
  };
}

/** Plays as `usual` does, but for a `share` of its moves as `lapse` does. */
export function withLapses<P extends GridPosition<P>>(
  usual: Style<P>,
  share: number,
  lapse: Style<P>,
): Style<P> {
  return (position, turn) => (turn.random.next() < share ? lapse : usual)(position, turn);
}
