import type { Player } from './player';

/** How a game ended. */
export type Outcome = { readonly kind: 'win'; readonly winner: Player } | { readonly kind: 'draw' };

/** All that history, bots and the arena need. A game of your own implements only this. */
export interface Position<Self, Move = unknown> {
  /** Who is to move. */
  readonly turn: Player;
  /** Null until the game is over. */
  readonly outcome: Outcome | null;
  /** In a fixed, documented order. Empty exactly when the game is over. */
  legalMoves(): readonly Move[];
  /**
   * The position after this move. This one stays as it is.
   * @throws GameError; whatever is no move of this board at all ('3', 3.5, null) is 'off-board'.
   */
  play(move: Move): Self;
}

/** The type of a position's moves. */
export type MoveOf<P extends Position<P>> = ReturnType<P['legalMoves']>[number];
