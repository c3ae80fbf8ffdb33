import type { Evaluation } from '@gridgames/core/bots';
import type { AnyPosition, BoardGame } from '../games/board-game';

const LONGEST_LINE = 12;

/** An estimate is marked, so that it is never taken for a proven score. */
export function scoreText({ score, exact }: Pick<Evaluation<unknown>, 'score' | 'exact'>): string {
  return `${exact ? '' : '~'}${score > 0 ? '+' : ''}${exact ? score : score.toFixed(2)}`;
}

/** For the side to move. The count is of the winner's moves, as in chess. */
export function verdictText(
  game: BoardGame,
  { result, exact, score, pliesToEnd, depth }: Evaluation<unknown>,
): string {
  if (!result) return `estimate at depth ${depth}`;
  if (result === 'draw') return 'draws';
  const verb = result === 'win' ? 'wins' : 'loses';
  if (!exact) return verb;
  if (game.tally) return `${verb} by ${Math.abs(score)}`;
  return pliesToEnd === null ? verb : `${verb} in ${Math.ceil(pliesToEnd / 2)}`;
}

export function turnText(game: BoardGame, position: AnyPosition): string {
  return `${game.rules.tokens[position.turn].name} to move`;
}

export function moveTable(
  game: BoardGame,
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
  const table = [['Move', 'Score', 'Result', 'Line'], ...rows];
  const widthOf = (column: number) => Math.max(...table.map((row) => row[column]!.length));
  return table.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}
