/**
 * Connect Four as data, for sessions, boards and apps. The engine is imported only when it is asked for.
 *
 * ```ts
 * import { connectFour } from '@gridgames/connect-four/definition';
 *
 * console.log(connectFour.goal(connectFour.rules.create())); // get 4 in a row
 * ```
 *
 * @module @gridgames/connect-four/definition
 */

import { explainLineMistake, type GameDefinition, lineGoal } from '@gridgames/core';
import { ConnectFour } from '../connect-four';
import { LOOK } from '../look';

/** All that an app needs to offer Connect Four. */
export const connectFour: GameDefinition<ConnectFour> = {
  ...LOOK,
  id: 'connect-four',
  aliases: ['connect4', 'connectfour'],
  summary: 'Drop discs to make four in a row',
  sampleMoves: '4453',
  rules: ConnectFour,
  options: [
    { name: 'rows', label: 'rows', kind: 'number', default: 6, min: 1, max: 32 },
    { name: 'cols', label: 'columns', kind: 'number', default: 7, min: 1, max: 32 },
    { name: 'connect', label: 'how many in a row win', kind: 'number', default: 4, min: 1, max: 32 },
  ],
  goal: ({ options }) => lineGoal(options),
  explainMistake: (mistake) =>
    explainLineMistake(mistake, { connect: mistake.position.options.connect, drops: true }),
  loadEngine: () => import('../engine'),
  loadFormats: () => import('../formats'),
};
