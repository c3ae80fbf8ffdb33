import { checkInteger, checkOptions, GameError } from '@gridgames/core';
import { checkLimits } from '@gridgames/engine-kit';
import { checkWorker, runSearch } from './hosts';
import type { BotMove } from './placement';
import { type BotView, checkView } from './view';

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
const MAX_NODES = 2_000_000;

/**
 * A bot that plays for attack and stays alive, by the rules in the state. The same state always gets the same move.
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
  const { nodes: wanted = DEFAULT_NODES, worker } = checkOptions(options, ['nodes', 'worker']);
  const nodes = checkInteger('nodes', wanted, 1, MAX_NODES);
  const inWorker = checkWorker(worker);

  return async (state, context) => {
    const { signal } = checkLimits(context, ['signal']);
    signal?.throwIfAborted();
    const view = checkView(state);
    if (!view) throw new GameError('game-over', 'No piece is in play: the game is over, or between pieces.');
    return runSearch({ kind: 'move', view, nodes }, inWorker, { signal });
  };
}
