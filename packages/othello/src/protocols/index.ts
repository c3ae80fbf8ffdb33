/**
 * Serves the engine to boards and tournament managers, by NBoard and GTP.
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
export { serveNboard } from './nboard';
