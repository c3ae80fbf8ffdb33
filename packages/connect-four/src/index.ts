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
  symmetriesOf,
  transform,
  transformMove,
} from '@gridgames/core';
export { ConnectFour, type ConnectFourOptions } from './connect-four';
