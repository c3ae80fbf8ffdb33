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

export type { Connection } from '@gridgames/core/bots';
export { serveTbp, type TbpOptions } from './tbp';
