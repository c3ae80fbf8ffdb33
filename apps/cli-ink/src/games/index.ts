import { connectFour } from '@gridgames/connect-four/definition';
import type { GameDefinition } from '@gridgames/core';
import { othello } from '@gridgames/othello/definition';
import { gomoku, renju, ticTacToe } from '@gridgames/tictactoe/definition';

/** The commands, their flags and help, and the menu are all made from this list. */
export const BOARD_GAMES: readonly GameDefinition[] = [connectFour, ticTacToe, gomoku, renju, othello];
