/**
 * Bots that play any game, seeded experiments, game review, and what every engine has in common.
 *
 * ```ts
 * import { randomBot } from '@gridgames/core/bots';
 * import { Othello } from '@gridgames/othello';
 *
 * const game = Othello.create();
 * console.log(game.formatMove(await randomBot()(game)));
 * ```
 *
 * @module @gridgames/core/bots
 */

export type { AnyBot, Bot, BotContext } from './bot';
export type { Connection } from './connection';
export type {
  BotOptions,
  Engine,
  EngineOptions,
  Evaluation,
  Limits,
  SearchOptions,
  SolveOptions,
} from './engine';
export { type EvenOpeningOptions, evenOpening } from './even-opening';
export { LEVELS, type Level, levelNumber } from './level';
export { type MctsBudget, mctsBot } from './mcts-bot';
export { type PlayedGame, type PlayGamesOptions, playGames } from './play-games';
export { randomBot } from './random-bot';
export { reviewGame } from './review';
export { type GameResult, type Standings, standings } from './standings';
export { type Swap2Options, swap2Turn } from './swap2-turn';
export { expectedPoints, type ReviewedMove } from './verdict';
