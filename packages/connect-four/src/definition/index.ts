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

import { type GameDefinition, lineGoal } from '@gridgames/core';
import { ConnectFour } from '../connect-four';

/** All that an app needs to offer Connect Four. */
export const connectFour: GameDefinition<ConnectFour> = {
  id: 'connect-four',
  aliases: ['connect4', 'connectfour'],
  title: 'Connect Four',
  summary: 'Drop discs to make four in a row',
  sampleMoves: '4453',
  rules: ConnectFour,
  options: [
    { name: 'rows', label: 'rows', kind: 'number', default: 6, min: 1, max: 32 },
    { name: 'cols', label: 'columns', kind: 'number', default: 7, min: 1, max: 32 },
    { name: 'connect', label: 'how many in a row win', kind: 'number', default: 4, min: 1, max: 32 },
  ],
  goal: ({ options }) => lineGoal(options),
  moveKind: 'column',
  pieces: [
    [
      { name: 'red', symbol: 'R', shape: 'disc', color: '#f43f3f' },
      { name: 'yellow', symbol: 'Y', shape: 'ring', color: '#facc15' },
    ],
    [
      { name: 'green', symbol: 'G', shape: 'disc', color: '#3fcf4a' },
      { name: 'blue', symbol: 'B', shape: 'ring', color: '#38c6f8' },
    ],
  ],
  boardStyle: 'holes',
  loadEngine: () => import('../engine'),
};
