// The games that the page, the server and the chat bot offer. A new one needs only its line here.
import { connectFour } from '@gridgames/connect-four/definition';
import type { GameDefinition } from '@gridgames/core';
import { othello } from '@gridgames/othello/definition';
import { gomoku, renju, ticTacToe } from '@gridgames/tictactoe/definition';

export const BOARD_GAMES: readonly GameDefinition[] = [connectFour, ticTacToe, gomoku, renju, othello];

/** The game with this name, however it is spaced or capitalised. */
export function findGame(name: string): GameDefinition | undefined {
  const squeeze = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '');
  return BOARD_GAMES.find(({ id, aliases }) => [id, ...aliases].map(squeeze).includes(squeeze(name)));
}
