import {
  checkChoice,
  checkInteger,
  defineGridGame,
  Grid,
  type GridGame,
  type GridPosition,
  splitSquares,
} from '@gridgames/core';
import { TOKENS } from './diagram';
import { TicTacToePosition } from './position';
import { FIVE, type Foul } from './renju';

/** The board, and the line that ends the game on it. Each number is from 1 to 26. */
export interface TicTacToeOptions {
  /** 3 unless given. */
  rows?: number;
  /** 3 unless given. */
  cols?: number;
  /** How many in a row make a line, 3 unless given. */
  connect?: number;
  /** A longer line does not win, as in standard gomoku. */
  exact?: boolean;
  /** Making a line loses. */
  misere?: boolean;
  /**
   * Five in a row, on 15x15 unless given, where Black (player 1) may not make an overline, two fours or two threes.
   * Those points are no legal moves, and White wins if Black has no others.
   */
  renju?: boolean;
}

/**
 * A game of tic-tac-toe, of any size; immutable. X moves first.
 * A move is row * cols + col, and `legalMoves` lists them in rising order. Notation: "b2 a1", with a1 at the top left.
 */
export interface TicTacToe extends GridPosition<TicTacToe, number> {
  readonly game: 'tictactoe';
  readonly options: Readonly<Required<TicTacToeOptions>>;
  /**
   * Why renju forbids this empty point to the side to move; null if it does not.
   * @throws GameError 'off-board'
   */
  foulAt(move: number): Foul | null;
}

/** A column for each letter. */
const MAX_SIDE = 26;

/**
 * Starts and loads games.
 *
 * @example
 * ```ts
 * import { TicTacToe } from '@gridgames/tictactoe';
 *
 * const gomoku = TicTacToe.fromNotation('h8 h9', { rows: 15, cols: 15, connect: 5 });
 * console.log(gomoku.legalMoves().length); // 223
 * ```
 */
export const TicTacToe: GridGame<TicTacToe, TicTacToeOptions> = /* @__PURE__ */ defineGridGame<
  TicTacToe,
  TicTacToeOptions
>({
  id: 'tictactoe',
  tokens: TOKENS,
  defaults: { rows: 3, cols: 3, connect: 3, exact: false, misere: false, renju: false },
  defaultsFor: ({ renju }) => (renju === true ? { rows: 15, cols: 15, connect: FIVE } : {}),
  checkOptions(options) {
    for (const name of ['rows', 'cols', 'connect'] as const) checkInteger(name, options[name], 1, MAX_SIDE);
    for (const name of ['exact', 'misere', 'renju'] as const) checkChoice(name, options[name], [true, false]);
    if (!options.renju) return;
    checkChoice('In renju, connect', options.connect, [FIVE]);
    for (const name of ['exact', 'misere'] as const) checkChoice(`In renju, ${name}`, options[name], [false]);
  },
  sizeOptions: ({ rows, cols }) => ({ rows, cols }),
  usualBoard: ({ rows, cols }) => Grid.empty(rows, cols),
  setUp: (grid, turn, options) => TicTacToePosition.setUp(grid, turn, options),
  splitNotation: (text) => splitSquares(text),
});
