/**
 * What the board games' `./formats` entries share: their records, and the parts that their readers and writers are made of.
 * To read a file, use the game's own entry. These parts are for giving a game of your own the same.
 *
 * ```ts
 * import { readText } from '@gridgames/core/formats';
 *
 * const heaps = readText('Nim\n3 4 5\n1 2', {
 *   open: () => null,
 *   holdsData: (line) => /\d/.test(line),
 *   readLine: (line) => line.split(' ').map(Number),
 * });
 * console.log([...heaps].length); // 2
 * ```
 *
 * @module @gridgames/core/formats
 */

export type { GameFormats } from './game-formats';
export { type ListDialect, listSyntax, withoutComment } from './list';
export { type MoveText, parseMoveText, writeMoveText } from './move-text';
export { moveTextBlock, startsMoveText } from './move-text-block';
export { type Block, isBlank, readStream, readText, type Syntax, type Warnings } from './reader';
export {
  addTag,
  checkText,
  type Draft,
  type GameRecord,
  HEADINGS,
  hasUsualStart,
  makeRecord,
  type ReadOptions,
  type ReadRecord,
  readAt,
  takeTag,
} from './record';
export { readSgfFields, readSgfTree, type SgfDialect, type SgfGame, writeSgfRecord } from './sgf';
export { brokenRecord, type SgfNode, sgfBlock } from './sgf-syntax';
export { splitTranscript, type Transcript } from './transcript';
export { cannotHold, writeEach } from './writer';
export { hasNotes, type MoveReader, playTree, type WrittenNode, writtenNode } from './written-tree';
