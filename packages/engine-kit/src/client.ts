// What the bots that stand for other programs share.
import type { GridPosition, MoveOf } from '@gridgames/core';
import type { Bot, BotContext, Connection } from '@gridgames/core/bots';
import { checkPosition } from './search/engine';

/** Returns a function that waits for the program's next line, trimmed, and throws if there will be none. */
export function lineReader({ lines }: Connection): () => Promise<string> {
  // Taken at once: Node's readline drops the lines that come before it has an iterator.
  const iterator = Symbol.asyncIterator in lines ? lines[Symbol.asyncIterator]() : lines[Symbol.iterator]();
  return async () => {
    const { done, value } = await iterator.next();
    if (done) throw new Error('The program ended without an answer.');
    return value.trim();
  };
}

/** The moves that lead from `known` to `position`, or null if `position` is of another game. */
export function movesSince<P extends GridPosition<P>>(known: P | null, position: P): MoveOf<P>[] | null {
  if (!known || JSON.stringify(known.start) !== JSON.stringify(position.start)) return null;
  const [before, moves] = [known.moves(), position.moves()];
  return before.every((move, ply) => move === moves[ply]) ? moves.slice(before.length) : null;
}

/** Runs one exchange with a program, once those before it are over. */
export type Turns = <T>(exchange: () => Promise<T>, signal?: AbortSignal) => Promise<T>;

/**
 * An abort rejects at once, but a program cannot be interrupted, so the next exchange waits until the answer
 * that nobody wants has been read.
 */
export function takeTurns(): Turns {
  let idle: Promise<unknown> = Promise.resolve();
  return async (exchange, signal) => {
    signal?.throwIfAborted();
    const answer = idle.then(() => {
      signal?.throwIfAborted();
      return exchange();
    });
    idle = answer.catch(() => {});
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      answer.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
    });
  };
}

/** Makes a bot of a function that asks a program for a move. */
export function programBot<P extends GridPosition<P>>(
  game: P['game'],
  ask: (position: P, context: BotContext) => Promise<MoveOf<P>>,
  inTurn = takeTurns(),
): Bot<P> {
  return async (position, context = {}) => {
    context.signal?.throwIfAborted();
    checkPosition(position, game);
    return inTurn(() => ask(position, context), context.signal);
  };
}
