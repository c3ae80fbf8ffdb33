/**
 * Othello's files: GGF, PGN, OBF, WTHOR and transcripts.
 *
 * ```ts
 * import { readGames, writeObf } from '@gridgames/othello/formats';
 *
 * console.log(writeObf(readGames('f5d6c3')));
 * ```
 *
 * @module @gridgames/othello/formats
 */

export { detectFormat, FORMATS, type Format, readGames, readLine, writeGames } from './any-format';
export { readBoardLine, writeBoardLine } from './board-line';
export { readGgf, writeGgf } from './ggf';
export { type Problem, readObf, writeObf } from './obf';
export { readPgn, writePgn } from './pgn';
export type { GameRecord, ReadOptions } from './record';
export { readWthor, type WthorNames } from './wthor';
