/**
 * Othello's files: GGF, PGN, SGF, OBF, WTHOR and transcripts.
 *
 * ```ts
 * import { readGames, writeObf } from '@gridgames/othello/formats';
 *
 * console.log(writeObf(readGames('f5d6c3')));
 * ```
 *
 * @module @gridgames/othello/formats
 */

export type { ReadOptions } from '@gridgames/core/formats';
export {
  detectFormat,
  FORMATS,
  type Format,
  readGames,
  readLine,
  recognizes,
  streamGames,
  writeGames,
  writePosition,
} from './any-format';
export { readBoardLine, writeBoardLine } from './board-line';
export { readGgf, writeGgf } from './ggf';
export { type Problem, readObf, writeObf } from './obf';
export { readPgn, writePgn } from './pgn';
export type { GameRecord, OthelloRecord } from './record';
export { readWthor, type WthorNames } from './wthor';
