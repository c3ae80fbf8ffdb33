import type { Bot, BotOptions, Engine, EngineOptions, Evaluation, Level, Limits } from '@gridgames/core/bots';
import { hostEngine, levelBots } from '@gridgames/engine-kit';
import { KERNEL, WEIGHTS, WORKER_SOURCE } from '../../generated/engine';
import type { Othello, OthelloMove } from '../othello';
import type { Assets } from './kernel';
import { styles } from './levels';
import { type Problem, toProblem } from './problem';
import { createSearcher } from './searcher';

/** The Othello engine. */
export interface OthelloEngine extends Engine<Othello> {
  /** Every move that is as good as the best. Cheaper than `analyze`, since it does not score the rest. */
  bestMoves(position: Othello, limits?: Limits<OthelloMove>): Promise<readonly Evaluation<OthelloMove>[]>;
  /** Forgets what earlier searches found, and keeps the memory. Proven scores do not depend on it. */
  clear(): void;
}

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
  return hostEngine<Othello, Problem, Assets>(
    {
      game: 'othello',
      workerSource: WORKER_SOURCE,
      createSearcher,
      assets: { kernel: KERNEL, weights: WEIGHTS },
      clearLead: 8,
      describe: toProblem,
    },
    options,
  );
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
export function createBot(level: Level, options?: BotOptions<Othello>): Bot<Othello> {
  bots ??= levelBots<Othello>('othello', createEngine, styles());
  return bots(level, options);
}
