import type { GameDefinition } from '@gridgames/core';
import { type LinkedGame, writeLink } from '@gridgames/react';
import { participantText, type SessionState } from '@gridgames/session';

export const analysisHash = (game: GameDefinition, linked: LinkedGame) =>
  `#${game.id}/analysis?${writeLink(game, linked)}`;

export function linkedGame({ history, seats }: SessionState): LinkedGame {
  const names = [participantText(seats[1]), participantText(seats[2])] as const;
  return names.join() === 'Player 1,Player 2' ? { history } : { history, names };
}
