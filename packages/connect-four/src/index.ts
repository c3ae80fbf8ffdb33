/**
 * The rules of Connect Four.
 *
 * ```ts
 * import { ConnectFour } from '@gridgames/connect-four';
 *
 * console.log(ConnectFour.create().play(3).toString());
 * ```
 *
 * @module @gridgames/connect-four
 */

export type {
  Coord,
  ErrorCode,
  Grid,
  GridGame,
  GridPosition,
  Line,
  MatchOptions,
  MoveOf,
  Outcome,
  Player,
  Position,
  Random,
  SavedGame,
  Side,
  Token,
  Tokens,
} from '@gridgames/core';
export { createRandom, GameError, GameHistory, isGameError, Match, opponent } from '@gridgames/core';
export { ConnectFour, type ConnectFourOptions } from './connect-four';
