/**
 * Othello as data, for sessions, boards and apps. The engine is imported only when it is asked for.
 *
 * ```ts
 * import { othello } from '@gridgames/othello/definition';
 *
 * console.log(othello.goal(othello.rules.create())); // finish with more discs
 * ```
 *
 * @module @gridgames/othello/definition
 */

import type { GameDefinition } from '@gridgames/core';
import { LOOK } from '../look';
import { openingName } from '../openings/opening-name';
import { Othello } from '../othello';
import { explainMistake } from './mistakes';

/** All that an app needs to offer Othello. */
export const othello: GameDefinition<Othello> = {
  ...LOOK,
  id: 'othello',
  aliases: ['reversi'],
  summary: 'Outflank discs to turn them to your colour',
  sampleMoves: 'f5d6c3',
  rules: Othello,
  options: [
    { name: 'size', label: 'squares along a side', kind: 'number', default: 8, min: 4, max: 16, step: 2 },
  ],
  goal: () => 'finish with more discs',
  tally: (position) => position.discs,
  openingName,
  explainMistake,
  finalScore: (position) => position.finalScore,
  piecesFollowTurnOrder: true,
  loadEngine: () => import('../engine'),
  loadFormats: () => import('../formats'),
};
