/**
 * The rules of Othello.
 *
 * ```ts
 * import { Othello } from '@gridgames/othello';
 *
 * console.log(Othello.fromNotation('f5d6').toString());
 * ```
 *
 * @module @gridgames/othello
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
export { Othello, type OthelloMove, type OthelloOptions } from './othello';
