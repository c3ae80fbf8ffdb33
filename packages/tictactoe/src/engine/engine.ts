import type { Bot, BotOptions, Engine, EngineOptions, Evaluation, Level, Limits } from '@gridgames/core/bots';
import { hostEngine, levelBots } from '@gridgames/engine-kit';
import { KERNEL, WORKER_SOURCE } from '../../generated/engine';
import type { TicTacToe } from '../tictactoe';
import { styles } from './levels';
import { type Problem, toProblem } from './problem';
import { type Assets, createSearcher } from './searcher';

/** The engine for tic-tac-toe and gomoku. */
export interface TicTacToeEngine extends Engine<TicTacToe> {
  /**
   * Every move that is as good as the best. Cheaper than `analyze`, since it does not score the rest.
   * Under a time limit it answers as soon as all moves but one are known to lose.
   */
  bestMoves(position: TicTacToe, limits?: Limits<number>): Promise<readonly Evaluation<number>[]>;
}

/**
 * An engine for every size of board and length of line, the exact rule and misère included.
 *
 * A win that ends the game with n pieces on the board scores floor((cells + 2 - n) / 2); a loss is its
 * negative, a draw 0. An unproven score lies strictly between -1 and 1.
 *
 * @example
 * ```ts
 * import { TicTacToe } from '@gridgames/tictactoe';
 * import { createEngine } from '@gridgames/tictactoe/engine';
 *
 * const { result, pliesToEnd } = await createEngine().solve(TicTacToe.create({ cols: 4 }));
 * console.log(result, pliesToEnd); // win 7
 * ```
 */
export function createEngine(options?: EngineOptions): TicTacToeEngine {
  return hostEngine<TicTacToe, Problem, Assets>(
    { game: 'tictactoe', workerSource: WORKER_SOURCE, createSearcher, assets: KERNEL, describe: toProblem },
    options,
  );
}

let bots: typeof createBot | undefined;

/**
 * An opponent. Easy and medium play by eye, and easy overlooks threats. Hard looks a few moves ahead, with a
 * lapse now and then. Master thinks for up to a second, and is perfect on small boards.
 *
 * @example
 * ```ts
 * import { TicTacToe } from '@gridgames/tictactoe';
 * import { createBot } from '@gridgames/tictactoe/engine';
 *
 * const game = TicTacToe.fromNotation('a1');
 * console.log(game.formatMove(await createBot('master')(game))); // b2
 * ```
 */
export function createBot(level: Level, options?: BotOptions<TicTacToe>): Bot<TicTacToe> {
  bots ??= levelBots<TicTacToe>('tictactoe', createEngine, styles());
  return bots(level, options);
}
