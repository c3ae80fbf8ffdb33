/**
 * A move generator, a bot, and searches for perfect clears.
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
export { type PerftOptions, perft, placements } from './moves';
export { actionsFor } from './paths';
export {
  findPerfectClear,
  type PatternOptions,
  type PerfectClearOptions,
  perfectClearChance,
  perfectClearFor,
  perfectClearSolutions,
} from './perfect-clear';
export type { PerfectClearProgress } from './perfect-clear-search';
export type { BotMove, Placement } from './placement';
export type { BotView } from './view';
