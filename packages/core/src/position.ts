import type { Player } from './player';

/** How a game ended. */
export type Outcome = { readonly kind: 'win'; readonly winner: Player } | { readonly kind: 'draw' };

/** A position of any two-player game. It is all that history, bots and `playGames` need, so a game of your own can implement only this. */
export interface Position<Self, Move = unknown> {
  /** Who is to move. */
  readonly turn: Player;
  /** Who won, or that it is a draw; null until the game is over. */
  readonly outcome: Outcome | null;
  /** The moves that may be played, in a fixed order. The list is empty exactly when the game is over. */
  legalMoves(): readonly Move[];
  /**
   * Plays a move, and returns the position after it. This position stays as it is.
   * @throws GameError for an illegal move. Its code is 'off-board' for a value that is not a move at all: '3', 3.5, null.
   */
  play(move: Move): Self;
}

/** The type of a position's moves. */
export type MoveOf<P extends Position<P>> = ReturnType<P['legalMoves']>[number];
