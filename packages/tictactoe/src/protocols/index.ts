/**
 * Serves the engine to Piskvork and other Gomocup managers, and plays other Gomocup programs as bots.
 *
 * ```ts
 * import { createEngine } from '@gridgames/tictactoe/engine';
 * import { serveGomocup } from '@gridgames/tictactoe/protocols';
 *
 * await serveGomocup(createEngine(), { lines: ['START 15', 'TURN 7,7'], send: console.log }, { timeMs: 50 });
 * ```
 *
 * @module @gridgames/tictactoe/protocols
 */

export type { Connection } from '@gridgames/core/bots';
export { type GomocupOptions, serveGomocup } from './gomocup';
export { type GomocupBot, type GomocupBotOptions, gomocupBot } from './gomocup-bot';
