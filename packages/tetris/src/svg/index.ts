/**
 * Pictures of Tetris.
 *
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { Board, Tetris } from '@gridgames/tetris';
 * import { toSvg } from '@gridgames/tetris/svg';
 *
 * writeFileSync('game.svg', toSvg(Tetris.create({ seed: 1 }).state));
 * writeFileSync('board.svg', toSvg(Board.fromRows(['JJ...SSLLL', 'JJJ.SSLLLL']), { marks: [{ x: 3, y: 0 }] }));
 * ```
 *
 * @module @gridgames/tetris/svg
 */

export { DEFAULT_COLORS, type TetrisColors, type TetrisScene, type TetrisSvgOptions, toSvg } from './to-svg';
