// What the screens and the line mode both say about a match.

import type { AnyPosition, GameDefinition } from '@gridgames/core';
import { opponent, type Player, type Side } from '@gridgames/core';
import type { BoardRecording } from '../storage/recordings';
import { type MatchFlow, outcomeOf } from './flow';

export function headline({ setup, position, winsNeeded, earlierGames }: MatchFlow): string {
  const match = winsNeeded ? ` Round ${earlierGames.gamesPlayed + 1}, first to ${winsNeeded}.` : '';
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

export function recordingOfFlow(flow: MatchFlow): BoardRecording {
  const player = (seat: Player) => ({ name: flow.entrant(seat).name, look: flow.look(seat) });
  return {
    game: flow.setup.game,
    position: flow.final,
    players: { 1: player(1), 2: player(2) },
    resigned: flow.resigned,
  };
}

/** The disc totals, or the line that decided the game. */
function evidence(game: GameDefinition, position: AnyPosition, winner: Player): string {
  const tally = game.tally?.(position);
  if (tally) return ` ${tally[winner]}-${tally[opponent(winner)]}`;
  const names = position.winningCells().map(({ row, col }) => position.formatMove(position.moveAt(row, col)));
  if (names.length === 0) return '';
  if (game.moveKind === 'square') return `; the line is ${names.join(' ')}`;
  const columns = [...new Set(names)].sort((a, b) => Number(a) - Number(b));
  return `; the line is in column${columns.length > 1 ? 's' : ''} ${columns.join(' ')}`;
}

export function resultText({
  game,
  position,
  players,
  resigned,
  recordedMargin: margin,
}: BoardRecording): string {
  const outcome = outcomeOf(position, resigned);
  if (!outcome && margin === undefined) return 'The game stops here, unfinished.';
  if (!outcome)
    return `${margin ? `${players[margin > 0 ? 1 : 2].name} wins${game.tally ? ` by ${Math.abs(margin)}` : ''}` : 'Draw'}, as recorded.`;
  if (outcome.kind === 'draw') return `Draw${evidence(game, position, 1)}.`;
  const { name, look } = players[outcome.winner];
  return `${name} wins as ${look.name}${resigned ? ', by resignation' : evidence(game, position, outcome.winner)}.`;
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
