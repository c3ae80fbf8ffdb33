import type { AnyPosition, GameDefinition } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import { scoreText, verdictText } from '@gridgames/session';
import { table } from '.';

const MAX_PV_LENGTH = 12;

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
      .slice(0, MAX_PV_LENGTH)
      .map((move) => position.formatMove(move))
      .join(' '),
  ]);
  return table([['Move', 'Score', 'Result', 'Line'], ...rows]);
}
