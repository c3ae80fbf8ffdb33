/**
 * Serves the bot by the Tetris Bot Protocol.
 *
 * ```ts
 * import { serveTbp } from '@gridgames/tetris/protocols';
 *
 * await serveTbp({ lines: ['{"type":"rules"}'], send: console.log });
 * ```
 *
 * @module @gridgames/tetris/protocols
 */

export { type Connection, serveTbp, type TbpOptions } from './tbp';
