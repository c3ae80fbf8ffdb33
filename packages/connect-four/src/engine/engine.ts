import type { Bot, BotOptions, Engine, EngineOptions, Level } from '@gridgames/core/bots';
import { type EngineDefinition, hostEngine, levelBots } from '@gridgames/engine-kit';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { WORKER_SOURCE } from '../../generated/code';
import { ANY_SHAPE_KERNEL, STANDARD_KERNEL } from '../../generated/kernels';
import type { ConnectFour } from '../connect-four';
import { bookMoves, bookScore } from './book';
import { type EncodedPosition, encode } from './encoding';
import { fitsKernel, type KernelBuilds } from './kernel';
import { ladder } from './levels';
import { answer } from './ranking';
import { createSearcher } from './searcher';

/** The Connect Four engine. */
export type ConnectFourEngine = Engine<ConnectFour>;

/** With more empty cells than this, only a short win could settle a position. */
const MAX_SOLVABLE_EMPTIES = 48;

const definition: EngineDefinition<ConnectFour, EncodedPosition, KernelBuilds> = {
  game: 'connect-four',
  workerSource: WORKER_SOURCE,
  createSearcher,
  loadAssets: () => ({ standard: loadKernel(STANDARD_KERNEL), anyShape: loadKernel(ANY_SHAPE_KERNEL) }),
  encode(game, { book }) {
    const position = encode(game);
    if (book) position.score = bookScore(position);
    return position;
  },
  solveNodes: ({ shape, empties }) =>
    fitsKernel(shape) && empties <= MAX_SOLVABLE_EMPTIES ? 500_000_000 : 10_000_000,
  nodesPerMs: ({ shape }) => (fitsKernel(shape) ? 2500 : 1500),
  bookLookup(task, { book }) {
    // A limit on depth asks for what can be seen from here, which the book would overrule.
    const moves = book && task.depth >= task.position.empties ? bookMoves(task.position) : null;
    return moves && answer(task, moves, 0);
  },
};

/**
 * An engine that is exact on 7x6 and on every board where `(rows + 1) * cols` is at most 64, and
 * searches larger ones within a limit.
 *
 * Scores are on Pascal Pons' scale. A win is positive, and higher the sooner it comes; a loss is negative, and a draw 0.
 * An unproven score lies strictly between -1 and 1.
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
  return hostEngine(definition, options);
}

let bots: typeof createBot | undefined;

/**
 * Makes a bot, at a level from 1 to 20 or by the level's name. Easy overlooks threats, medium looks two plies ahead and hard six. Master is perfect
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
export function createBot(level: Level | number, options?: BotOptions<ConnectFour>): Bot<ConnectFour> {
  bots ??= levelBots<ConnectFour>('connect-four', createEngine, ladder());
  return bots(level, options);
}
