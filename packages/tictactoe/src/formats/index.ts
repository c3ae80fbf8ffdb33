/**
 * The files of gomoku and renju: Piskvork's .psq, SGF, pos strings, links and Gomocup's openings.
 *
 * ```ts
 * import { readGames, writeGames } from '@gridgames/tictactoe/formats';
 *
 * console.log(writeGames(readGames('https://gomocalc.com/#/h8i9j6'), 'sgf'));
 * ```
 *
 * @module @gridgames/tictactoe/formats
 */

export type { ReadOptions } from '@gridgames/core/formats';
export { FORMATS, type Format, readGames, recognizes, streamGames, writeGames, writePosition } from './games';
export type { GameRecord } from './record';
