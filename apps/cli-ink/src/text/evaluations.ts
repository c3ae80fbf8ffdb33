import type { AnyPosition, GameDefinition } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import { table } from '.';

const LONGEST_LINE = 12;

/** An estimate is marked, so that it is never taken for a proven score. */
export function scoreText({ score, exact }: Pick<Evaluation<unknown>, 'score' | 'exact'>): string {
  return `${exact ? '' : '~'}${score > 0 ? '+' : ''}${exact ? score : score.toFixed(2)}`;
}

/** For the side to move. The count is of the winner's moves, as in chess. */
export function verdictText(
  game: GameDefinition,
  { result, exact, score, pliesToEnd, depth }: Evaluation<unknown>,
): string {
  if (!result) return `estimate at depth ${depth}`;
  if (result === 'draw') return 'draws';
  const verb = result === 'win' ? 'wins' : 'loses';
  if (!exact) return verb;
  if (game.tally) return `${verb} by ${Math.abs(score)}`;
  return pliesToEnd === null ? verb : `${verb} in ${Math.ceil(pliesToEnd / 2)}`;
}

/** The most that fits over a cell: "wins in 5" or "W5", "+12", "=", and always `~` before an estimate. */
export function shortScore(game: GameDefinition, evaluation: Evaluation<unknown>, width: number): string {
  const { result, exact, score, pliesToEnd } = evaluation;
  const sign = score < 0 ? '-' : '+';
  const size = Math.abs(score);
  const count = exact && pliesToEnd !== null ? Math.ceil(pliesToEnd / 2) : '';
  const letter = result === 'win' ? 'W' : 'L';
  const estimate = game.tally ? Math.round(size) : Math.min(size, 0.9).toFixed(1).slice(1);
  const forms = !result
    ? [`~${sign}${estimate}`, `~${sign === '+' ? estimate : '--'}`]
    : game.tally && exact
      ? [scoreText(evaluation)]
      : [
          verdictText(game, evaluation),
          ...(result === 'draw' ? ['draw', '='] : [`${letter}${count}`, letter]),
        ];
  return forms.find((form) => form.length <= width) ?? sign;
}

export function turnText(game: GameDefinition, position: AnyPosition): string {
  return `${game.rules.tokens[position.turn].name} to move`;
}

export function moveTable(
  game: GameDefinition,
  position: AnyPosition,
  moves: readonly Evaluation<unknown>[],
): string[] {
  const rows = moves.map((evaluation) => [
    position.formatMove(evaluation.move),
    scoreText(evaluation),
    verdictText(game, evaluation),
    evaluation.line
      .slice(0, LONGEST_LINE)
      .map((move) => position.formatMove(move))
      .join(' '),
  ]);
  return table([['Move', 'Score', 'Result', 'Line'], ...rows]);
}
