// A client sends 'move', with the move as a person types it, and gets an 'answer': a Refusal, or null.
// Whenever anything changes, each client gets a 'view'.
import type { ErrorCode, Player, SavedGame } from '@gridgames/core';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 2567;

export interface Refusal {
  readonly code: ErrorCode | 'not-started' | 'not-your-turn';
  readonly message: string;
}

export interface View {
  readonly you: Player;
  readonly game: SavedGame;
  readonly rival: 'awaited' | 'present' | 'away';
  /** Who lost by leaving, or by staying away for too long. */
  readonly forfeited: Player | null;
}
