/**
 * Tic-tac-toe and gomoku as data, for sessions, boards and apps. The engine is imported only when it is asked for.
 *
 * ```ts
 * import { gomoku } from '@gridgames/tictactoe/definition';
 *
 * console.log(gomoku.goal(gomoku.rules.create(gomoku.presets))); // get 5 in a row
 * ```
 *
 * @module @gridgames/tictactoe/definition
 */

import { type GameDefinition, lineGoal, type OptionSpec } from '@gridgames/core';
import { GOMOKU_LOOK, TIC_TAC_TOE_LOOK } from '../look';
import { TicTacToe } from '../tictactoe';

function optionsFor(side: number, connect: number): OptionSpec[] {
  const range = { kind: 'number', min: 1, max: 26 } as const;
  return [
    { name: 'rows', label: 'rows', default: side, ...range },
    { name: 'cols', label: 'columns', default: side, ...range },
    { name: 'connect', label: 'how many in a row make a line', default: connect, ...range },
    { name: 'exact', label: 'a longer line does not count', kind: 'switch', default: false },
    { name: 'misere', label: 'making a line loses', kind: 'switch', default: false },
  ];
}

/** All that an app needs to offer tic-tac-toe. */
export const ticTacToe: GameDefinition<TicTacToe> = {
  ...TIC_TAC_TOE_LOOK,
  id: 'tictactoe',
  aliases: ['tic-tac-toe'],
  summary: 'Three in a row on a 3x3 grid',
  sampleMoves: 'b2 a1',
  rules: TicTacToe,
  options: /* @__PURE__ */ optionsFor(3, 3),
  goal: ({ options }) => lineGoal(options),
  loadEngine: () => import('../engine'),
};

/** All that an app needs to offer gomoku: the same rules, with five in a row on 15x15. */
export const gomoku: GameDefinition<TicTacToe> = {
  ...ticTacToe,
  ...GOMOKU_LOOK,
  id: 'gomoku',
  aliases: [],
  summary: 'Five in a row on a 15x15 grid',
  sampleMoves: 'h8 i9 g9',
  options: /* @__PURE__ */ optionsFor(15, 5),
  presets: { rows: 15, cols: 15, connect: 5 },
};
