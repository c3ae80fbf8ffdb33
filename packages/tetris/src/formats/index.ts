/**
 * Fumen, the community's way to share boards.
 *
 * ```ts
 * import { Board } from '@gridgames/tetris';
 * import { writeFumen } from '@gridgames/tetris/formats';
 *
 * console.log(writeFumen([{ board: Board.fromRows(['#########.']), piece: null, comment: '' }]));
 * ```
 *
 * @module @gridgames/tetris/formats
 */

export { type FumenPage, readFumen, readFumens, writeFumen } from './fumen';
export { replayToFumen } from './replay';
export { solutionsToFumen } from './solutions';
