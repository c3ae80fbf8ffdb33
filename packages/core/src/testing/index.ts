/**
 * Checks for a game of your own.
 *
 * ```ts
 * import { perft } from '@gridgames/core/testing';
 * import { TicTacToe } from '@gridgames/tictactoe';
 *
 * console.log(perft(TicTacToe.create(), 3)); // 504
 * ```
 *
 * @module @gridgames/core/testing
 */

export { checkRules } from './check-rules';
export { perft } from './perft';
