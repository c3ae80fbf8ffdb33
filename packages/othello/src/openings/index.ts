/**
 * The names of Othello's openings, and an explorer of what was played in a collection of games.
 *
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { openingName } from '@gridgames/othello/openings';
 *
 * console.log(openingName(Othello.fromNotation('f5d6c3d3c4'))); // Tiger
 * ```
 *
 * @module @gridgames/othello/openings
 */

export { createExplorer, type ExploredMove, type Explorer } from './explorer';
export { openingName } from './opening-name';
