import { describeValue, GameError } from '@gridgames/core';
import type { Tetris } from './tetris';

export function checkGame(game: Tetris): Tetris {
  if (typeof game?.receiveGarbage === 'function') return game;
  throw new GameError('invalid-options', `A game must be a Tetris, not ${describeValue(game)}.`);
}

function forwardAttack(from: Tetris, to: Tetris): () => void {
  let { sent } = from.state;
  return from.subscribe(() => {
    const rows = from.state.sent - sent;
    sent += rows;
    if (rows > 0) to.receiveGarbage(rows);
  });
}

/**
 * From now on, what each game sends arrives in the other as garbage, until the returned function is called.
 * Each game is still advanced by its owner, and its replay holds the garbage that it received.
 *
 * ```ts
 * import { Board, linkGames, Tetris } from '@gridgames/tetris';
 *
 * const mine = Tetris.create({ board: Board.fromRows(['###....###']), queue: ['I'] });
 * const yours = Tetris.create();
 * linkGames(mine, yours);
 * mine.tap('hard-drop');
 * console.log(yours.state.pendingGarbage); // 10
 * ```
 */
export function linkGames(first: Tetris, second: Tetris): () => void {
  if (checkGame(first) === checkGame(second)) {
    throw new GameError('invalid-options', 'A game cannot be linked to itself.');
  }
  const stops = [forwardAttack(first, second), forwardAttack(second, first)];
  return () => {
    for (const stop of stops) stop();
  };
}

/** How a versus game went, for one side. */
export type VersusResult = 'win' | 'loss' | 'draw';

/** The result for `mine`. Null until a side has topped out. */
export function versusResult(mine: Tetris, theirs: Tetris): VersusResult | null {
  const hasLost = checkGame(mine).state.status === 'topped-out';
  const hasWon = checkGame(theirs).state.status === 'topped-out';
  if (hasLost) return hasWon ? 'draw' : 'loss';
  return hasWon ? 'win' : null;
}
