// An engine's scores in words. Where a game has a tally, they count pieces.
import type { GameDefinition } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';

/** "+3", or "~+0.42": an estimate is marked, so that it is never taken for a proven score. */
export function scoreText({ score, exact }: Pick<Evaluation<unknown>, 'score' | 'exact'>): string {
  return `${exact ? '' : '~'}${score > 0 ? '+' : ''}${exact ? score : score.toFixed(2)}`;
}

/** "wins in 5" or "loses by 12", for the side to move. The count is of the winner's moves, as in chess. */
export function verdictText(game: GameDefinition, evaluation: Evaluation<unknown>): string {
  const { result, exact, score, pliesToEnd, depth } = evaluation;
  if (!result) return `estimate at depth ${depth}`;
  if (result === 'draw') return 'draws';
  const verb = result === 'win' ? 'wins' : 'loses';
  if (!exact) return verb;
  if (game.tally) return `${verb} by ${Math.abs(score)}`;
  return pliesToEnd === null ? verb : `${verb} in ${Math.ceil(pliesToEnd / 2)}`;
}

/** Longest first. */
function shortForms(game: GameDefinition, evaluation: Evaluation<unknown>): string[] {
  const { result, exact, score, pliesToEnd } = evaluation;
  if (!result) {
    const size = game.tally
      ? Math.round(Math.abs(score))
      : Math.min(Math.abs(score), 0.9).toFixed(1).slice(1);
    if (size === 0) return ['~0'];
    return score < 0 ? [`~-${size}`, '~--'] : [`~+${size}`, `~${size}`];
  }
  if (game.tally && exact) return [scoreText(evaluation)];
  if (result === 'draw') return ['draws', 'draw', '='];
  const letter = result === 'win' ? 'W' : 'L';
  const count = exact && pliesToEnd !== null ? Math.ceil(pliesToEnd / 2) : '';
  return [verdictText(game, evaluation), `${letter}${count}`, letter];
}

/** The most that fits in `width` characters over a cell: "wins in 5" or "W5", "+12", "=", and always `~` before an estimate. */
export function shortScore(game: GameDefinition, evaluation: Evaluation<unknown>, width: number): string {
  const fitting = shortForms(game, evaluation).find((form) => form.length <= width);
  return fitting ?? (evaluation.score < 0 ? '-' : '+');
}
