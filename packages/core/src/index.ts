/**
 * Grids, history, matches and seeded random numbers, for any two-player game.
 *
 * ```ts
 * import { findLines, Grid } from '@gridgames/core';
 *
 * console.log(findLines(Grid.fromRows([['x', 'x', null]]), 2).length); // 1
 * ```
 *
 * @module @gridgames/core
 */

export {
  checkChoice,
  checkInteger,
  checkObject,
  checkOptions,
  checkSave,
  checkSavedOptions,
  isIntegerIn,
} from './checks';
export type {
  AnyPosition,
  BoardLook,
  EngineModule,
  GameDefinition,
  Mistake,
  OptionSpec,
  Piece,
} from './definition';
export { type DiagramOptions, diagramCells, diagramWithCoordinates } from './diagram';
export { describeValue, type ErrorCode, GameError, isGameError, locateError } from './errors';
export { type Coord, Grid } from './grid';
export { defineGridGame, type GridGame, type GridRules } from './grid-game';
export { BaseGridPosition, type GridPosition } from './grid-position';
export { GameHistory } from './history';
export { lineGoal } from './line-goal';
export { explainLineMistake, type LineRules } from './line-mistakes';
export { cellsOfLines, ownerOfLines } from './line-rules';
export { findLines, LINE_DIRECTIONS, type Line, linesThrough } from './lines';
export { Listeners } from './listeners';
export { Match, type MatchOptions, type Side } from './match';
export type { Mark } from './move-tree';
export {
  type BoardSize,
  checkSquare,
  cleanText,
  formatSquare,
  parseSquare,
  splitSquares,
  squareAt,
} from './notation';
export { opponent, type Player, type Token, type Tokens } from './player';
export type { MoveOf, Outcome, Position } from './position';
export { createRandom, type Random } from './random';
export type { SavedGame } from './saved-game';
export type { SavedHistory } from './saved-history';
export { Swap2, type Swap2Choice } from './swap2';
export {
  canonical,
  canonicalKey,
  type Symmetry,
  type SymmetryRules,
  symmetriesOf,
  transform,
  transformMove,
  transformSquare,
} from './symmetry';
