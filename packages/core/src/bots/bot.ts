import { checkIsPosition } from '../checks';
import { GameError } from '../errors';
import type { MoveOf, Position } from '../position';
import { createRandom, type Random } from '../random';

/** What a caller may give a bot beside the position. */
export interface BotContext {
  /** Give a seeded one to repeat a game. Without it, the bot varies from game to game. */
  random?: Random;
  signal?: AbortSignal;
  /** In a game with a clock. Our bots think less as it runs down, and never lose on time. */
  timeLeftMs?: number;
}

/** A function from a position to a move. If aborted, it rejects with `signal.reason`; when its budget runs out, it gives its best move so far. */
export type Bot<P extends Position<P>> = (
  position: P,
  context?: BotContext,
) => MoveOf<P> | Promise<MoveOf<P>>;

/** A bot that plays any game. */
export type AnyBot = <P extends Position<P>>(position: P, context?: BotContext) => Promise<MoveOf<P>>;

let unseeded: Random | undefined;

/** Refuses an aborted call or a finished game, and returns the random numbers to think with. */
export function beginTurn<P extends Position<P>>(position: P, context: BotContext | undefined): Random {
  context?.signal?.throwIfAborted();
  checkIsPosition("A bot's first argument", position);
  if (position.outcome) throw new GameError('game-over', 'The game is over.');
  if (context?.random) return context.random;
  unseeded ??= createRandom(Math.random());
  return unseeded;
}
