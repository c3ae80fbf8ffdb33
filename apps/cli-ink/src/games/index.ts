import type { BoardGame } from './board-game';
import { connectFour } from './connect-four';
import { othello } from './othello';
import { gomoku, ticTacToe } from './tictactoe';

export const BOARD_GAMES: readonly BoardGame[] = [connectFour, ticTacToe, gomoku, othello];
