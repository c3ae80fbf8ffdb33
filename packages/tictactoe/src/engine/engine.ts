import type { Bot, BotOptions, Engine, EngineOptions, Level } from '@gridgames/core/bots';
import { type EngineDefinition, hostEngine, levelBots } from '@gridgames/engine-kit';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { WORKER_SOURCE } from '../../generated/engine';
import { KERNEL } from '../../generated/kernels';
import type { TicTacToe } from '../tictactoe';
import { EMPTY, type EncodedPosition, encode } from './encoding';
import { ladder } from './levels';
import { type Assets, createSearcher } from './searcher';
import { withWeights } from './weights';

/** The engine for tic-tac-toe and gomoku. Under a limit, its `bestMoves` answers as soon as all moves but one are known to lose. */
export type TicTacToeEngine = Engine<TicTacToe>;

/** With more empty cells than this, only a short win could settle a position. */
const MAX_SOLVABLE_EMPTIES = 36;

const definition: EngineDefinition<TicTacToe, EncodedPosition, Assets> = {
  game: 'tictactoe',
  workerSource: WORKER_SOURCE,
  createSearcher,
  loadAssets: () => loadKernel(KERNEL),
  encode,
  equip: withWeights,
  solveNodes({ stones }) {
    const empties = stones.filter((stone) => stone === EMPTY).length;
    return empties > MAX_SOLVABLE_EMPTIES ? 3_000_000 : 200_000_000;
  },
  nodesPerMs: () => 700,
};

/**
 * An engine for every size of board and length of line, the exact rule, misère and renju included.
 *
 * Scores are on Pascal Pons' scale. A win is positive, and higher the sooner it comes; a loss is
 * negative, and a draw 0. An unproven score lies strictly between -1 and 1.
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
  return hostEngine(definition, options);
}

let bots: typeof createBot | undefined;

/**
 * Makes a bot, at a level from 1 to 20 or by the level's name.
 * Easy and medium do not search, and easy overlooks threats. Hard looks a few moves ahead, with a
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
export function createBot(level: Level | number, options?: BotOptions<TicTacToe>): Bot<TicTacToe> {
  bots ??= levelBots<TicTacToe>('tictactoe', createEngine, ladder());
  return bots(level, options);
}
