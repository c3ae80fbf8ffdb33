export { type Bot, type BotOptions, createBot } from './bot';
export { BotPlayer, type BotPlayerOptions } from './bot-player';
export { findPerfectClear, type PerfectClearOptions, perft, placements } from './moves';
export { actionsFor } from './paths';
export type { BotMove, Placement } from './placement';
export type { BotView } from './situation';
