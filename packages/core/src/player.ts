/** Player 1 moves first. Never 0, so `if (cell)` and `if (winner)` are safe. */
export type Player = 1 | 2;

/** The other player. */
export function opponent(player: Player): Player {
  return player === 1 ? 2 : 1;
}

/** How a player's pieces are shown: `{ name: 'red', symbol: 'R' }`. */
export interface Token {
  readonly name: string;
  readonly symbol: string;
}

/** A token for each player. */
export type Tokens = Readonly<Record<Player, Token>>;
