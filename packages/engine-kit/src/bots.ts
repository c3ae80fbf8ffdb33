import {
  checkChoice,
  checkOptions,
  createRandom,
  type GridPosition,
  type MoveOf,
  type Random,
} from '@gridgames/core';
import type { Bot, BotOptions, Engine, Evaluation, Level, Limits } from '@gridgames/core/bots';
import { checkPosition, type HostedEngine, tiedForBest } from './host/engine';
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

/** The moves that tie for best, in the order of `legalMoves`, so that a seeded choice among them repeats. */
export async function bestMoves<P extends GridPosition<P>>(
  engine: Engine<P> & Partial<HostedEngine<P>>,
  position: P,
  limits: Limits<MoveOf<P>>,
): Promise<MoveOf<P>[]> {
  const best = await (engine.bestMoves?.(position, limits) ??
    engine.analyze(position, limits).then(tiedForBest));
  return position.legalMoves().filter((legal) => best.some(({ move }) => move === legal));
}

/**
 * Chooses from a ranked list as a person might. What is proven is acted on: the fastest win, never a
 * loss while there is hope, and else the slowest. Among the rest, a move that scores `temperature`
 * below the best is e times less likely.
 */
export function pickSoftly<Move>(
  ranked: readonly Evaluation<Move>[],
  temperature: number,
  random: Random,
): Move {
  const best = ranked[0]!;
  if (best.result === 'win' || best.result === 'loss') return random.pick(tiedForBest(ranked)).move;
  const hopeful = ranked.filter(({ result }) => result !== 'loss');
  const weights = hopeful.map(({ score }) => Math.exp((score - best.score) / temperature));
  let left = random.next() * weights.reduce((sum, weight) => sum + weight);
  for (const [index, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return hopeful[index]!.move;
  }
  return best.move;
}
