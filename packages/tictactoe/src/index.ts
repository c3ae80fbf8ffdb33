/**
 * The rules of tic-tac-toe, gomoku and renju.
 *
 * ```ts
 * import { TicTacToe } from '@gridgames/tictactoe';
 *
 * console.log(TicTacToe.fromNotation('b2 a1').toString());
 * ```
 *
 * @module @gridgames/tictactoe
 */

export type {
  Coord,
  DiagramOptions,
  ErrorCode,
  Grid,
  GridGame,
  GridPosition,
  Line,
  Mark,
  MatchOptions,
  MoveOf,
  Outcome,
  Player,
  Position,
  Random,
  SavedGame,
  SavedHistory,
  Side,
  Swap2Choice,
  Symmetry,
  Token,
  Tokens,
} from '@gridgames/core';
export {
  canonical,
  canonicalKey,
  createRandom,
  GameError,
  GameHistory,
  isGameError,
  Match,
  opponent,
  Swap2,
  symmetriesOf,
  transform,
  transformMove,
} from '@gridgames/core';
export { Board, type MoveStatus } from './board';
export type { Foul } from './renju';
export { TicTacToe, type TicTacToeOptions } from './tictactoe';
