/**
 * The rules of guideline-style Tetris, with exact replays.
 *
 * ```ts
 * import { Tetris } from '@gridgames/tetris';
 *
 * const game = Tetris.create({ seed: 1 });
 * game.tap('hard-drop');
 * console.log(game.state.piecesPlaced); // 1
 * ```
 *
 * @module @gridgames/tetris
 */

export {
  type Coord,
  createRandom,
  type ErrorCode,
  GameError,
  Grid,
  isGameError,
  type Random,
} from '@gridgames/core';
export { Board, type Turn } from './board';
export { BOARD_HEIGHT, BOARD_WIDTH, VISIBLE_HEIGHT } from './collision';
export type { Footing } from './falling-piece';
export { type Finesse, type FinesseFault, type FinessePress, fewestPresses } from './finesse';
export { ACTIONS, type Action } from './keys';
export { type Goal, MODES, type Mode } from './modes';
export type { ResolvedOptions, TetrisOptions } from './options';
export {
  type Cell,
  ORIENTATIONS,
  type Orientation,
  PIECE_COLORS,
  PIECE_TYPES,
  type Piece,
  type PieceType,
  type Point,
} from './pieces';
export { PieceQueue, type Queue } from './queue';
export { Replay, type ReplayLock } from './replay';
export { ROTATION_SYSTEMS, type RotationSystem, type Rules, SPIN_RULES, type SpinRule } from './rules';
export type { TetrisSave } from './save';
export { cellsOf } from './shapes';
export type { Spin } from './spin';
export type { EndReason, Lock, Status, TetrisState } from './state';
export { Tetris } from './tetris';
export { linkGames, type VersusResult, versusResult } from './versus';
