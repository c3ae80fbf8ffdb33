import { checkChoice, checkInteger, checkOptions, GameError } from '@gridgames/core';
import { checkLimits, InlineRunner, Queue, WorkerRunner } from '@gridgames/engine-kit';
import { KERNEL, WEIGHTS, WORKER_SOURCE } from '../../generated/engine';
import type { BotMove } from './placement';
import { createSearcher, type Problem } from './searcher';
import { type BotView, situationOf } from './situation';

/** Options of {@link createBot}. */
export interface BotOptions {
  /** About how many placements it weighs for each piece, from 1 to 2,000,000. By default 10,000. */
  nodes?: number;
  /** False searches on the calling thread. */
  worker?: boolean;
}

/** Chooses a move for the piece in play. An abort rejects with the signal's reason. */
export type Bot = (state: BotView, context?: { signal?: AbortSignal }) => Promise<BotMove>;

const DEFAULT_NODES = 10_000;
const MOST_NODES = 2_000_000;

const queues: Partial<Record<'worker' | 'inline', Queue<Problem, BotMove>>> = {};

function startQueue(place: keyof typeof queues): Queue<Problem, BotMove> {
  const assets = { kernel: KERNEL, weights: WEIGHTS };
  const runner =
    place === 'worker'
      ? new WorkerRunner<Problem, BotMove>(WORKER_SOURCE, assets, { memoryMb: 0, book: false })
      : new InlineRunner(() => createSearcher(assets));
  // No call has a time limit, so none needs a stand-in answer.
  return new Queue(runner, () => []);
}

/**
 * A bot that plays for attack and stays alive. The same state always gets the same move.
 * All bots share one worker, which starts at the first call and never keeps a program from ending.
 *
 * The bot rejects with GameError 'game-over' if no piece is in play.
 *
 * ```ts
 * import { Tetris } from '@gridgames/tetris';
 * import { createBot } from '@gridgames/tetris/engine';
 *
 * const bot = createBot();
 * const game = Tetris.create({ seed: 1 });
 * while (game.state.piecesPlaced < 50) {
 *   for (const action of (await bot(game.state)).actions) game.tap(action);
 * }
 * console.log(game.state.attack);
 * ```
 */
export function createBot(options?: BotOptions): Bot {
  const { nodes: wanted = DEFAULT_NODES, worker = true } = checkOptions(options, ['nodes', 'worker']);
  const nodes = checkInteger('nodes', wanted, 1, MOST_NODES);
  const place = checkChoice('worker', worker, [true, false]) ? 'worker' : 'inline';

  return async (state, context) => {
    checkOptions(context, ['signal']);
    const limits = checkLimits<BotMove>(context, false);
    limits.signal?.throwIfAborted();
    const situation = situationOf(state);
    if (!situation)
      throw new GameError('game-over', 'No piece is in play: the game is over, or between pieces.');
    queues[place] ??= startQueue(place);
    const task = {
      problem: { situation, nodes },
      wanted: 'best',
      mustBeExact: false,
      depth: Infinity,
    } as const;
    return (await queues[place].add(task, limits))[0]!.move;
  };
}
