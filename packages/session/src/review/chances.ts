import type { AnyPosition, GameDefinition } from '@gridgames/core';
import { type Evaluation, expectedPoints } from '@gridgames/core/bots';

/** What is left of a proven lead, however far off the end is. */
const MIN_PROVEN_LEAD = 0.2;
/** The rest of it shrinks by this much for each ply to the end. */
const LEAD_KEPT_PER_PLY = 0.9;
/** With more empty cells than this, a proof is a run of threats, and is easier to follow than its length suggests. */
const SMALL_BOARD = 42;

/** How many plies a move's line takes to end the game, or at the most can take. */
export function pliesToEnd(
  game: GameDefinition,
  position: AnyPosition,
  evaluation: Evaluation<unknown>,
): number {
  const empties = position.grid.count(null);
  if (game.tally) return empties;
  // A line game's proven score counts the cells that are left at the end, two to a point.
  return evaluation.pliesToEnd ?? Math.max(1, empties + 2 - 2 * Math.abs(evaluation.score));
}

/**
 * A person's chances after a move, from 0 to 1, on one scale for every game. A win that is proven but far off counts for
 * less than one that is near: else a solved game's graph would only jump from edge to edge, at moves that nobody could find.
 */
export function winningChances(
  game: GameDefinition,
  position: AnyPosition,
  evaluation: Evaluation<unknown>,
  clearLead?: number,
): number {
  const { result, score } = evaluation;
  if (!result || result === 'draw') return expectedPoints(evaluation, clearLead);
  const plies = pliesToEnd(game, position, evaluation) - 1;
  const distance = plies * Math.min(1, SMALL_BOARD / position.grid.count(null));
  const byDistance = MIN_PROVEN_LEAD + (1 - MIN_PROVEN_LEAD) * LEAD_KEPT_PER_PLY ** distance;
  const byMargin = game.tally
    ? 2 * expectedPoints({ result: null, score: Math.abs(score) }, clearLead) - 1
    : 0;
  return 0.5 + (result === 'win' ? 0.5 : -0.5) * Math.max(byDistance, byMargin);
}
