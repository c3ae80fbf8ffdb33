/**
 * An Othello engine with exact endings, and opponents at twenty levels.
 *
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { createEngine } from '@gridgames/othello/engine';
 *
 * console.log((await createEngine().solve(Othello.create({ size: 4 }))).score); // -10
 * ```
 *
 * @module @gridgames/othello/engine
 */

export * from '@gridgames/core/bots';
export { createBot, createEngine, type OthelloEngine } from './engine';
