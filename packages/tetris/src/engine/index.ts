/**
 * A move generator, a bot, and a search for perfect clears.
 *
 * ```ts
 * import { Board } from '@gridgames/tetris';
 * import { placements } from '@gridgames/tetris/engine';
 *
 * console.log(placements(Board.empty(), 'T').length); // 34
 * ```
 *
 * @module @gridgames/tetris/engine
 */

export { type Bot, type BotOptions, createBot } from './bot';
export { BotPlayer, type BotPlayerOptions } from './bot-player';
export { findPerfectClear, type PerfectClearOptions, perft, placements } from './moves';
export { actionsFor } from './paths';
export type { BotMove, Placement } from './placement';
export type { BotView } from './situation';
