import { checkChoice, checkInteger, checkOptions, GameError } from '@gridgames/core';
import { availableWorkers, checkLimits, Host } from '@gridgames/engine-kit';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { WEIGHTS, WORKER_SOURCE } from '../../generated/engine';
import { KERNEL } from '../../generated/kernels';
import type { BotMove } from './placement';
import { type Assets, createSearcher, type MoveRequest } from './searcher';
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

type BotHost = Host<MoveRequest, BotMove, Assets, null>;

const hosts: Partial<Record<'worker' | 'inline', BotHost>> = {};

function startHost(place: keyof typeof hosts): BotHost {
  const loadAssets = () => ({ kernel: loadKernel(KERNEL), weights: WEIGHTS });
  const definition = { workerSource: WORKER_SOURCE, createService: createSearcher, loadAssets };
  return new Host(definition, null, place === 'worker' ? availableWorkers() : 0);
}

/**
 * A bot that plays for attack and stays alive. The same state always gets the same move.
 * All bots share a pool of workers, which start as they are needed and never keep a program from ending.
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
    const { signal } = checkLimits(context, ['signal']);
    signal?.throwIfAborted();
    const situation = situationOf(state);
    if (!situation)
      throw new GameError('game-over', 'No piece is in play: the game is over, or between pieces.');
    hosts[place] ??= startHost(place);
    return hosts[place].run({ situation, nodes }, { signal });
  };
}
