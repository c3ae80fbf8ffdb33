/**
 * An engine for tic-tac-toe and gomoku, and opponents at twenty levels.
 *
 * ```ts
 * import { TicTacToe } from '@gridgames/tictactoe';
 * import { createEngine } from '@gridgames/tictactoe/engine';
 *
 * console.log((await createEngine().solve(TicTacToe.create())).result); // draw
 * ```
 *
 * @module @gridgames/tictactoe/engine
 */

export * from '@gridgames/core/bots';
export { createBot, createEngine, type TicTacToeEngine } from './engine';
