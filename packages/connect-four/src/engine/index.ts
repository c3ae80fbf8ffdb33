/**
 * Exact scores for Connect Four, and opponents at twenty levels.
 *
 * ```ts
 * import { ConnectFour } from '@gridgames/connect-four';
 * import { createEngine } from '@gridgames/connect-four/engine';
 *
 * console.log((await createEngine().solve(ConnectFour.create())).score); // 1
 * ```
 *
 * @module @gridgames/connect-four/engine
 */

export * from '@gridgames/core/bots';
export { type ConnectFourEngine, createBot, createEngine } from './engine';
