// What the screens and the line mode both say about a match.
import { opponent, type Player, type Side } from '@gridgames/core';
import type { MatchFlow } from './flow';

export function headline({ setup, position, round }: MatchFlow): string {
  const match = setup.winsNeeded ? ` Round ${round}, first to ${setup.winsNeeded}.` : '';
  return `${setup.game.title}: ${setup.game.goal(position)}.${match}`;
}

export function playerName(flow: MatchFlow, player: Player): string {
  return `${flow.entrant(player).name} (${flow.look(player).name})`;
}

export function legalMovesText({ position }: MatchFlow): string {
  return `Legal moves: ${position
    .legalMoves()
    .map((move) => position.formatMove(move))
    .join(' ')}`;
}

/** The disc totals, or the line that decided the game. */
function evidence({ setup, position }: MatchFlow, winner: Player): string {
  const tally = setup.game.tally?.(position);
  if (tally) return ` ${tally[winner]}-${tally[opponent(winner)]}`;
  const names = position.winningCells().map(({ row, col }) => position.formatMove(position.moveAt(row, col)));
  if (names.length === 0) return '';
  if (setup.game.aim === 'square') return `; the line is ${names.join(' ')}`;
  const columns = [...new Set(names)].sort((a, b) => Number(a) - Number(b));
  return `; the line is in column${columns.length > 1 ? 's' : ''} ${columns.join(' ')}`;
}

/** For a finished game. */
export function resultText(flow: MatchFlow): string {
  const { outcome } = flow.position;
  if (outcome?.kind !== 'win') return `Draw${evidence(flow, 1)}.`;
  const { winner } = outcome;
  return `${flow.entrant(winner).name} wins as ${flow.look(winner).name}${evidence(flow, winner)}.`;
}

export function recordText({ match: { score } }: MatchFlow, side: Side): string {
  return `${score[side]} won, ${score[side === 'a' ? 'b' : 'a']} lost, ${score.draws} drawn`;
}

/** Null until a match is decided. */
export function matchResultText({ setup, match: { result, score } }: MatchFlow): string | null {
  if (result !== 'a' && result !== 'b') return null;
  const { name, label } = setup.entrants[result];
  const margin = `${Math.max(score.a, score.b)}-${Math.min(score.a, score.b)}`;
  return `${name} wins the match ${margin}${label === name ? '' : `, as ${label}`}.`;
}
