import { checkInteger, checkOptions } from '../checks';
import { describeValue, GameError } from '../errors';
import { type AnyBot, beginTurn } from './bot';
import { SearchTree } from './search-tree';
import { firstSafeMove, winningMoves } from './tactics';
import { giveWay, isSliceOver } from './time-slice';

/** How much {@link mctsBot} thinks about a move. Given both, it stops at whichever runs out first. */
export type MctsBudget = { iterations: number } | { timeMs: number };

const SHARE_OF_CLOCK = 1 / 30;
/** Low enough for the slower games. */
const SIMULATIONS_PER_MS = 20;

function checkBudget(budget: MctsBudget): { iterations: number; timeMs: number } {
  const { iterations, timeMs } = checkOptions(budget, ['iterations', 'timeMs']);
  if (iterations === undefined && timeMs === undefined) {
    throw new GameError('invalid-options', 'The budget must give iterations or timeMs.');
  }
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && (timeMs as number) >= 0)) {
    throw new GameError(
      'invalid-options',
      `timeMs must be a finite number from 0 up, not ${describeValue(timeMs)}.`,
    );
  }
  return {
    iterations: iterations === undefined ? Infinity : checkInteger('iterations', iterations, 1),
    timeMs: (timeMs as number | undefined) ?? Infinity,
  };
}

/**
 * A bot for any game, by Monte Carlo tree search. Whatever its budget, it takes a win in one and blocks a loss in one.
 * Yields to timers and input while it thinks. With `iterations` and a seeded `random` it repeats exactly.
 *
 * @example
 * ```ts
 * import { mctsBot } from '@gridgames/core/bots';
 * import { TicTacToe } from '@gridgames/tictactoe';
 *
 * const game = TicTacToe.fromNotation('a1 b2 a2');
 * const move = await mctsBot({ iterations: 1000 })(game);
 * console.log(game.formatMove(move)); // a3
 * ```
 */
export function mctsBot(budget: MctsBudget): AnyBot {
  const { iterations, timeMs } = checkBudget(budget);
  return async (position, context) => {
    const start = performance.now();
    const allowedMs = Math.min(timeMs, (context?.timeLeftMs ?? Infinity) * SHARE_OF_CLOCK);
    const random = beginTurn(position, context);
    if (isSliceOver()) await giveWay(context?.signal);

    const moves = position.legalMoves();
    if (moves.length === 1) return moves[0];
    const wins = winningMoves(position);
    if (wins.length > 0) return random.pick(wins);

    const tree = new SearchTree(position, random);
    for (let done = 0; done < iterations; done++) {
      tree.simulate();
      const now = performance.now();
      // On Cloudflare the clock stands still while a program computes, so the work done must tell the time.
      if ((now - start || done / SIMULATIONS_PER_MS) >= allowedMs) break;
      if (isSliceOver(now)) await giveWay(context?.signal);
    }
    return firstSafeMove(position, tree.rankedMoves());
  };
}
