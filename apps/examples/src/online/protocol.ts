// A client sends 'move', with the move as a person types it, and gets an 'answer': a Refusal, or null.
// Whenever anything changes, each client gets a 'view'.
// A client that is still waiting may get a 'transfer': a seat reservation in a room where someone else is waiting.
import type { ErrorCode, Outcome, Player, SavedGame } from '@gridgames/core';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 2567;

export interface Refusal {
  readonly code: ErrorCode | 'not-started';
  readonly message: string;
}

export const NOT_STARTED: Refusal = { code: 'not-started', message: 'Wait for an opponent.' };

export interface View {
  readonly you: Player;
  readonly game: SavedGame;
  readonly rival: 'awaited' | 'present' | 'away';
  /** The result, whether or not the board decided it. */
  readonly outcome: Outcome | null;
  /** Who lost by leaving, or by staying away for too long. */
  readonly forfeited: Player | null;
  /** Who lost on time. */
  readonly timedOut: Player | null;
  /** Each player's clock when the view was sent; null until the game starts. */
  readonly timeLeftMs: Readonly<Record<Player, number>> | null;
}
