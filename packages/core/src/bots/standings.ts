import { GameError } from '../errors';
import type { Side } from '../match';

/** How bot `a` did against bot `b`. */
export interface Standings {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Its share of the points, from 0 to 1; a draw is half a point. */
  readonly score: number;
  /** How much stronger it is. Infinite if one side took every point. */
  readonly elo: number;
  /** The 95% confidence interval of `elo`. */
  readonly eloLow: number;
  readonly eloHigh: number;
}

const Z_95 = 1.96;

function eloOf(score: number): number {
  if (score <= 0 || score >= 1) return score <= 0 ? -Infinity : Infinity;
  return 400 * Math.log10(score / (1 - score));
}

/**
 * Sums up the games of {@link playGames}. The interval is Agresti and Coull's, with draws lessening the variance,
 * so it stays honest for few games and for a clean sweep.
 *
 * @example
 * ```ts
 * import { standings } from '@gridgames/core/bots';
 *
 * const { elo } = standings([{ winner: 'a' }, { winner: 'a' }, { winner: 'a' }, { winner: 'b' }]);
 * console.log(Math.round(elo)); // 191
 * ```
 */
export function standings(games: Iterable<{ readonly winner: Side | null }>): Standings {
  const counts = { a: 0, b: 0, draws: 0 };
  for (const { winner } of games) counts[winner ?? 'draws']++;
  const { a: wins, b: losses, draws } = counts;
  const played = wins + draws + losses;
  if (played === 0) throw new GameError('invalid-options', 'There are no games to sum up.');
  const score = (wins + draws / 2) / played;

  const padding = Z_95 ** 2;
  const size = played + padding;
  const centre = (wins + padding / 2 + draws / 2) / size;
  const variance = (wins + padding / 2 + draws / 4) / size - centre ** 2;
  const margin = Z_95 * Math.sqrt(variance / size);
  return {
    wins,
    draws,
    losses,
    score,
    elo: eloOf(score),
    eloLow: eloOf(centre - margin),
    eloHigh: eloOf(centre + margin),
  };
}
