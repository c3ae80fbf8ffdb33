/**
 * Connect Four's positions as other programs write them: moves, links, and the boards of Kaggle and of the UCI set.
 *
 * ```ts
 * import { readGames, writeGames } from '@gridgames/connect-four/formats';
 *
 * console.log(writeGames(readGames('id,moves\n1,4453'), 'kaggle'));
 * ```
 *
 * @module @gridgames/connect-four/formats
 */

export type { ReadOptions } from '@gridgames/core/formats';
export {
  FORMATS,
  type Format,
  type GameRecord,
  readGames,
  recognizes,
  streamGames,
  writeGames,
  writePosition,
} from './games';
