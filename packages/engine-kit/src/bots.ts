import {
  checkChoice,
  checkOptions,
  createRandom,
  type GridPosition,
  type MoveOf,
  type Random,
} from '@gridgames/core';
import type { Bot, BotOptions, Engine, Level, Limits } from '@gridgames/core/bots';
import { checkPosition } from './host/engine';
import { checkTime, refuseOption } from './host/options';

/** What a level has to choose a move with. */
export interface Turn<P extends GridPosition<P>> {
  readonly engine: Engine<P>;
  readonly random: Random;
  /** The caller's signal and `maxTimeMs`, for the engine. */
  readonly limits: Pick<Limits<MoveOf<P>>, 'signal' | 'timeMs'>;
}

/** How a level chooses, in a game that is not over and has more than one legal move. */
export type Style<P extends GridPosition<P>> = (position: P, turn: Turn<P>) => MoveOf<P> | Promise<MoveOf<P>>;

const LEVELS = ['easy', 'medium', 'hard', 'master'] as const;

/** A game's `createBot`. Its bots share one engine, made on the first move, unless they are given another. */
export function levelBots<P extends GridPosition<P>>(
  game: P['game'],
  createEngine: () => Engine<P>,
  styles: Readonly<Record<Level, Style<P>>>,
): (level: Level, options?: BotOptions<P>) => Bot<P> {
  let sharedEngine: Engine<P> | undefined;
  let unseeded: Random | undefined;

  return (level, options) => {
    const style = styles[checkChoice('The level', level, LEVELS)];
    const { engine, maxTimeMs } = checkOptions(options, ['engine', 'maxTimeMs']) as BotOptions<P>;
    checkTime('maxTimeMs', maxTimeMs);
    if (engine !== undefined && typeof engine?.analyze !== 'function')
      refuseOption('engine', 'an engine', engine);

    return async (position, context) => {
      context?.signal?.throwIfAborted();
      checkPosition(position, game);
      const moves = position.legalMoves();
      if (moves.length === 1) return moves[0];
      sharedEngine ??= createEngine();
      unseeded ??= createRandom(Math.random());
      return style(position, {
        engine: engine ?? sharedEngine,
        random: context?.random ?? unseeded,
        limits: { signal: context?.signal, timeMs: maxTimeMs },
      });
    };
  };
}
