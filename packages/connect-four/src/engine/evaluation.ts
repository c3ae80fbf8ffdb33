import type { Evaluation } from '@gridgames/core/bots';
import { pliesToEnd } from '@gridgames/engine-kit/lines';

/** A move whose true score is known. */
export function exactly(
  score: number,
  line: readonly number[],
  empties: number,
  nodes: number,
): Evaluation<number> {
  const plies = pliesToEnd(score, empties);
  const result = score > 0 ? 'win' : score < 0 ? 'loss' : 'draw';
  return { move: line[0]!, score, result, exact: true, pliesToEnd: plies, depth: plies, nodes, line };
}

/** What has been proven about a move's score. */
export interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

/** A move whose score is known only within bounds, and perhaps from the line search as well. */
export function roughly(
  move: number,
  { lower, upper }: Bounds,
  nodes: number,
  guess?: Evaluation<number>,
): Evaluation<number> {
  if (guess?.exact) return { ...guess, nodes };
  const score = Math.min(Math.max(guess?.score ?? 0, lower), upper);
  const result = score >= 1 ? 'win' : score <= -1 ? 'loss' : null;
  const { depth = 0, line = [move] } = guess ?? {};
  return { move, score, result, exact: false, pliesToEnd: null, depth, nodes, line };
}

/**
 * For `search` that ends before it has settled the position. Its answer stands for the position, so
 * it is not exact, nor a draw, while another move may yet prove better.
 */
export function provisional(ranked: Evaluation<number>[]): Evaluation<number>[] {
  const best = ranked[0]!;
  const result = best.result === 'draw' ? null : best.result;
  return ranked.with(0, { ...best, exact: false, result, pliesToEnd: null });
}
