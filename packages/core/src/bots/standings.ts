import { GameError } from '../errors';
import type { Side } from '../match';

/** What {@link standings} needs to know of a game. Those of {@link playGames} have it. */
export interface GameResult {
  /** Null for a draw. */
  readonly winner: Side | null;
  /** Games with the same number began from one opening, and count as one sample in the interval. */
  readonly pair?: number;
  /** Who forfeited, if either did. */
  readonly forfeit?: { readonly side: Side };
}

/** How bot `a` did against bot `b`. */
export interface Standings {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** How many games each side forfeited. They are among the wins and losses too. */
  readonly forfeits: Readonly<Record<Side, number>>;
  /** Its share of the points, from 0 to 1; a draw is half a point. */
  readonly score: number;
  /** The 95% confidence interval of `score`. */
  readonly scoreLow: number;
  readonly scoreHigh: number;
  /** How much stronger it is. Infinite if one side took every point. */
  readonly elo: number;
  /** The 95% confidence interval of `elo`. */
  readonly eloLow: number;
  readonly eloHigh: number;
}

/** Games whose results are independent of all the others: a pair, or one game. */
interface Sample {
  games: number;
  points: number;
}

const Z_95 = 1.96;
const POINTS = { a: 1, draw: 0.5, b: 0 };

function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

/** Agresti and Coull's interval: about two samples won and two lost are added to the real ones. */
function scoreInterval(samples: readonly Sample[], games: number, points: number): [number, number] {
  const padding = Z_95 ** 2;
  const sampleSize = games / samples.length;
  const total = games + padding * sampleSize;
  const centre = (points + (padding * sampleSize) / 2) / total;
  let squares = (padding / 2) * sampleSize ** 2 * (centre ** 2 + (1 - centre) ** 2);
  for (const sample of samples) squares += (sample.points - centre * sample.games) ** 2;
  const margin = (Z_95 * Math.sqrt(squares)) / total;
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

/**
 * Sums up the games of {@link playGames}, in any order. The interval is taken over pairs where the games name them,
 * since an opening that favours one seat does so in both its games. It is valid for a few games too, and when one side wins them all.
 *
 * @example
 * ```ts
 * import { standings } from '@gridgames/core/bots';
 *
 * const { elo } = standings([{ winner: 'a' }, { winner: 'a' }, { winner: 'a' }, { winner: 'b' }]);
 * console.log(Math.round(elo)); // 191
 * ```
 */
export function standings(games: Iterable<GameResult>): Standings {
  const counts = { a: 0, b: 0, draw: 0 };
  const forfeits = { a: 0, b: 0 };
  const samples = new Map<number | symbol, Sample>();
  for (const { winner, pair = Symbol(), forfeit } of games) {
    counts[winner ?? 'draw']++;
    if (forfeit) forfeits[forfeit.side]++;
    const sample = samples.get(pair) ?? { games: 0, points: 0 };
    samples.set(pair, { games: sample.games + 1, points: sample.points + POINTS[winner ?? 'draw'] });
  }
  const { a: wins, b: losses, draw: draws } = counts;
  const played = wins + draws + losses;
  if (played === 0) throw new GameError('invalid-options', 'There are no games to sum up.');

  const points = wins + draws / 2;
  const score = points / played;
  const [scoreLow, scoreHigh] = scoreInterval([...samples.values()], played, points);
  return {
    wins,
    draws,
    losses,
    forfeits,
    score,
    scoreLow,
    scoreHigh,
    elo: eloOf(score),
    eloLow: eloOf(scoreLow),
    eloHigh: eloOf(scoreHigh),
  };
}
