/**
 * Serves the engine to boards and tournament managers, by NBoard and GTP, and plays other GTP programs as bots.
 *
 * ```ts
 * import { createEngine } from '@gridgames/othello/engine';
 * import { serveNboard } from '@gridgames/othello/protocols';
 *
 * await serveNboard(createEngine(), { lines: ['nboard 2', 'set depth 4', 'move F5', 'go'], send: console.log });
 * ```
 *
 * @module @gridgames/othello/protocols
 */

export type { Connection } from '@gridgames/core/bots';
export { type GtpOptions, serveGtp } from './gtp';
export { type GtpBotOptions, gtpBot } from './gtp-bot';
export { serveNboard } from './nboard';
