// The three board games behind one type, so that the page, the server and the chat bot are each written once.
import { ConnectFour } from '@gridgames/connect-four';
import type { GameHistory, GridGame, GridPosition } from '@gridgames/core';
import type { Bot, BotOptions, Engine, Level } from '@gridgames/core/bots';
import { Othello } from '@gridgames/othello';
import { TicTacToe } from '@gridgames/tictactoe';

export type BoardPosition = GridPosition<BoardPosition>;
export type BoardHistory = GameHistory<BoardPosition>;

export interface BoardGame<P extends GridPosition<P> = BoardPosition> {
  readonly title: string;
  readonly rules: GridGame<P, object>;
  /** An engine is many times the size of the rules, so it is loaded only when it is wanted. */
  loadEngine(): Promise<{
    createEngine(): Engine<P>;
    createBot(level: Level, options?: BotOptions<P>): Bot<P>;
  }>;
}

/** Checks that the rules and the engine belong together, then forgets which game they play. */
const boardGame = <P extends GridPosition<P>>(game: BoardGame<P>) => game as unknown as BoardGame;

export const BOARD_GAMES: readonly BoardGame[] = [
  boardGame({
    title: 'Connect Four',
    rules: ConnectFour,
    loadEngine: () => import('@gridgames/connect-four/engine'),
  }),
  boardGame({
    title: 'Tic-tac-toe',
    rules: TicTacToe,
    loadEngine: () => import('@gridgames/tictactoe/engine'),
  }),
  boardGame({ title: 'Othello', rules: Othello, loadEngine: () => import('@gridgames/othello/engine') }),
];

export const LEVELS: readonly Level[] = ['easy', 'medium', 'hard', 'master'];

/** The game with this name, however it is spaced or capitalised. */
export function findGame(name: string): BoardGame | undefined {
  const squeeze = (text: string) =>
    text
      .toLowerCase()
      .replace('4', 'four')
      .replace(/[\s_-]/g, '');
  return BOARD_GAMES.find(({ rules }) => squeeze(rules.id) === squeeze(name));
}

/** Plays the move, and then passes for an Othello player whom it leaves stuck. */
export function playAndPass(history: BoardHistory, move: unknown): BoardHistory {
  const next = history.play(move);
  return next.current.canPlay('pass') ? next.play('pass') : next;
}
