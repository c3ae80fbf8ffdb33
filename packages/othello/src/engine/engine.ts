import type { Bot, BotOptions, Engine, EngineOptions, Level } from '@gridgames/core/bots';
import { type EngineDefinition, hostEngine, levelBots } from '@gridgames/engine-kit';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { WEIGHTS, WORKER_SOURCE } from '../../generated/engine';
import { KERNEL } from '../../generated/kernels';
import type { Othello } from '../othello';
import type { Assets } from './kernel';
import { ladder } from './levels';
import { type Problem, toProblem } from './problem';
import { createSearcher } from './searcher';

/** The Othello engine. */
export type OthelloEngine = Engine<Othello>;

/** With more empty squares than this, only a short win could settle a position. */
const MAX_SOLVABLE_EMPTIES = 36;

const definition: EngineDefinition<Othello, Problem, Assets> = {
  game: 'othello',
  workerSource: WORKER_SOURCE,
  createSearcher,
  loadAssets: () => ({ kernel: loadKernel(KERNEL), weights: WEIGHTS }),
  clearLead: 8,
  clearMargin: 10,
  encode: toProblem,
  solveNodes({ size, empties }) {
    if (empties > MAX_SOLVABLE_EMPTIES) return size === 8 ? 30_000_000 : 10_000_000;
    return size > 8 ? 2_000_000_000 : 30_000_000_000;
  },
  nodesPerMs: ({ size }) => (size === 8 ? 10_000 : 3000),
};

/**
 * An engine for every size of board, with a trained evaluation on 8x8.
 *
 * A score is the final disc difference, empty squares going to the winner. `depth: n` searches n plies,
 * not counting passes, and is exact once 2n or fewer squares are empty. A stuck side's answer is 'pass'.
 *
 * @example
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { createEngine } from '@gridgames/othello/engine';
 *
 * const { score, result } = await createEngine().solve(Othello.create({ size: 4 }));
 * console.log(score, result); // -10 loss
 * ```
 */
export function createEngine(options?: EngineOptions): OthelloEngine {
  return hostEngine(definition, options);
}

let bots: typeof createBot | undefined;

/**
 * An opponent. Easy, medium and hard look one, two and four plies ahead, and ever more surely choose
 * the move that looks best. Master thinks for up to a second, and plays the last 20 or so moves perfectly.
 *
 * @example
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { createBot } from '@gridgames/othello/engine';
 *
 * const bot = createBot('hard');
 * let game = Othello.fromNotation('f5');
 * game = game.play(await bot(game));
 * console.log(game.toString());
 * ```
 */
export function createBot(level: Level | number, options?: BotOptions<Othello>): Bot<Othello> {
  bots ??= levelBots<Othello>('othello', createEngine, ladder());
  return bots(level, options);
}
