import type { Bot, BotOptions, Engine, EngineOptions, Evaluation, Level, Limits } from '@gridgames/core/bots';
import { hostEngine, levelBots } from '@gridgames/engine-kit';
import { ANY_SHAPE_KERNEL, STANDARD_KERNEL, WORKER_SOURCE } from '../../generated/code';
import type { ConnectFour } from '../connect-four';
import { bookMoves, bookScore } from './book';
import type { KernelBuilds } from './kernel';
import { styles } from './levels';
import { describe, type Problem } from './problem';
import { createSearcher } from './searcher';

/** The Connect Four engine. */
export interface ConnectFourEngine extends Engine<ConnectFour> {
  /** Every move that is as good as the best. Cheaper than `analyze`, since it does not score the rest. */
  bestMoves(position: ConnectFour, limits?: Limits<number>): Promise<readonly Evaluation<number>[]>;
  /** Forgets what earlier searches found, and keeps the memory. */
  clear(): void;
}

/**
 * An engine that is exact on 7x6 and on every board where `(rows + 1) * cols` is at most 64, and
 * searches larger ones within a limit.
 *
 * A win that ends the game with n discs on the board scores floor((cells + 2 - n) / 2);
 * a loss is its negative, a draw 0. An unproven score lies strictly between -1 and 1.
 *
 * @example
 * ```ts
 * import { ConnectFour } from '@gridgames/connect-four';
 * import { createEngine } from '@gridgames/connect-four/engine';
 *
 * const { move, result, pliesToEnd } = await createEngine().solve(ConnectFour.create());
 * console.log(move, result, pliesToEnd); // 3 win 41
 * ```
 */
export function createEngine(options?: EngineOptions): ConnectFourEngine {
  return hostEngine<ConnectFour, Problem, KernelBuilds>(
    {
      game: 'connect-four',
      workerSource: WORKER_SOURCE,
      createSearcher,
      assets: { standard: STANDARD_KERNEL, anyShape: ANY_SHAPE_KERNEL },
      describe(position, { book }) {
        const problem = describe(position);
        if (book) problem.score = bookScore(problem);
        return problem;
      },
      // A limit on depth asks for what can be seen from here, which the book would overrule.
      recall: ({ problem, depth }, { book }) =>
        book && depth >= problem.empties ? bookMoves(problem) : null,
    },
    options,
  );
}

let bots: typeof createBot | undefined;

/**
 * An opponent. Easy overlooks threats, medium looks two plies ahead and hard six. Master is perfect
 * on 7x6, with no time limit unless given one; on other boards it thinks for up to two seconds.
 *
 * @example
 * ```ts
 * import { ConnectFour } from '@gridgames/connect-four';
 * import { createBot } from '@gridgames/connect-four/engine';
 *
 * const bot = createBot('hard');
 * let game = ConnectFour.create().play(3);
 * game = game.play(await bot(game));
 * console.log(game.toString());
 * ```
 */
export function createBot(level: Level, options?: BotOptions<ConnectFour>): Bot<ConnectFour> {
  bots ??= levelBots<ConnectFour>('connect-four', createEngine, styles());
  return bots(level, options);
}
