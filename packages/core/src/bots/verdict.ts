import type { Player } from '../player';
import type { Evaluation } from './engine';

/** What {@link reviewGame} makes of one move. Scores are for the player who made it. */
export interface ReviewedMove<Move> {
  readonly player: Player;
  readonly played: Evaluation<Move>;
  /** The same as `played` where no move is better. */
  readonly best: Evaluation<Move>;
  readonly verdict: 'best' | 'good' | 'inaccuracy' | 'blunder';
}

/** What an engine says of its scores. */
interface Scale {
  readonly clearLead?: number;
  readonly clearMargin?: number;
}

export const DEFAULT_CLEAR_LEAD = 0.5;
const INACCURACY = 0.07;
const BLUNDER = 0.2;
/** A player is expected to see a win that takes this many plies, for either side. */
const NEAR_WIN_PLIES = 3;

/** The mover's expected points, from 0 to 1, given the engine's `clearLead`. */
export function expectedPoints(
  { result, score }: Pick<Evaluation<unknown>, 'result' | 'score'>,
  clearLead = DEFAULT_CLEAR_LEAD,
): number {
  return result ? { win: 1, draw: 0.5, loss: 0 }[result] : 1 / (1 + 3 ** (-score / clearLead));
}

/** Whether a worse move is an error even though it leaves the result as it was. */
function isPlainError(
  played: Evaluation<unknown>,
  best: Evaluation<unknown>,
  { clearMargin }: Scale,
): boolean {
  if (clearMargin !== undefined) {
    return played.result !== null && best.result !== null && best.score - played.score >= clearMargin;
  }
  const missesWin = best.result === 'win' && (best.pliesToEnd ?? Infinity) <= NEAR_WIN_PLIES;
  // The other side's plies begin after the move itself.
  const allowsLoss = played.result === 'loss' && (played.pliesToEnd ?? Infinity) <= 1 + NEAR_WIN_PLIES;
  return missesWin || allowsLoss;
}

export function judge<Move>(
  played: Evaluation<Move>,
  best: Evaluation<Move>,
  scale: Scale,
): ReviewedMove<Move>['verdict'] {
  if (played === best) return 'best';
  const { clearLead = DEFAULT_CLEAR_LEAD } = scale;
  const cost = expectedPoints(best, clearLead) - expectedPoints(played, clearLead);
  if (cost >= BLUNDER) return 'blunder';
  return cost >= INACCURACY || isPlainError(played, best, scale) ? 'inaccuracy' : 'good';
}
