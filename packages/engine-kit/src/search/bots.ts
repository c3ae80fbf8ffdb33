import { checkOptions, createRandom, type GridPosition, type MoveOf, type Random } from '@gridgames/core';
import {
  type Bot,
  type BotOptions,
  type Engine,
  type Level,
  levelNumber,
  type SearchOptions,
} from '@gridgames/core/bots';
import { shareOfClock, withDeadline } from './clock';
import { checkPosition } from './engine';
import { checkTime, refuseOption } from './options';
import type { Style, Turn } from './styles';

/** A game's levels. */
export interface Ladder<P extends GridPosition<P>> {
  /** From level 1 to level 20. Below the top, a style's work must be limited by nodes, so that a seed repeats it. */
  readonly styles: readonly Style<P>[];
  /** A move that takes no search, for when the clock runs down before a worker has answered. */
  quickMove(position: P, random: Random): MoveOf<P>;
}

/** A clock is shared out as if the game could not last longer than this many more moves a side. */
const MAX_MOVES_LEFT = 30;

/** How long a move may be thought about, and how long it may take in all, waiting for a worker included. */
function planTime<P extends GridPosition<P>>(
  position: P,
  timeLeftMs = Infinity,
): { thinkMs: number; deadlineMs: number } {
  if (timeLeftMs === Infinity) return { thinkMs: Infinity, deadlineMs: Infinity };
  const movesLeft = Math.min(Math.ceil(position.grid.count(null) / 2), MAX_MOVES_LEFT);
  return {
    thinkMs: shareOfClock(timeLeftMs, movesLeft),
    deadlineMs: shareOfClock(timeLeftMs, Math.min(movesLeft / 2, 3)),
  };
}

/** A game's `createBot`. Its bots share one engine, made on the first move, unless they are given another. */
export function levelBots<P extends GridPosition<P>>(
  game: P['game'],
  createEngine: () => Engine<P>,
  ladder: Ladder<P>,
): (level: Level | number, options?: BotOptions<P>) => Bot<P> {
  let sharedEngine: Engine<P> | undefined;
  let unseeded: Random | undefined;

  return (level, options) => {
    const style = ladder.styles[levelNumber(level) - 1]!;
    const { engine, maxTimeMs = Infinity } = checkOptions(options, ['engine', 'maxTimeMs']) as BotOptions<P>;
    checkTime('maxTimeMs', maxTimeMs);
    if (engine !== undefined && typeof engine?.analyze !== 'function')
      refuseOption('engine', 'an engine', engine);

    return async (position, context) => {
      const { signal, timeLeftMs } = context ?? {};
      signal?.throwIfAborted();
      checkPosition(position, game);
      checkTime('timeLeftMs', timeLeftMs);
      const moves = position.legalMoves();
      if (moves.length === 1) return moves[0];
      sharedEngine ??= createEngine();
      unseeded ??= createRandom(Math.random());
      const searcher = engine ?? sharedEngine;
      const random = context?.random ?? unseeded;

      const ask: Turn<P>['ask'] = async (call, work) => {
        const { thinkMs, deadlineMs } = planTime(position, timeLeftMs);
        if (deadlineMs === 0) return null;
        const timeMs = Math.min(work.timeMs ?? Infinity, maxTimeMs, thinkMs);
        // An engine of the user's own may have only `analyze`, which finds the best moves too.
        const method = call in searcher ? call : 'analyze';
        const search = (watch: SearchOptions<MoveOf<P>>) =>
          searcher[method](position, { ...work, ...watch, timeMs });
        return withDeadline(deadlineMs, search, { signal });
      };
      return (await style(position, { random, ask })) ?? ladder.quickMove(position, random);
    };
  };
}
