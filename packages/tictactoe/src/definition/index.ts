/**
 * Tic-tac-toe, gomoku and renju as data, for sessions, boards and apps. The engine is imported only when it is asked for.
 *
 * ```ts
 * import { gomoku } from '@gridgames/tictactoe/definition';
 *
 * console.log(gomoku.goal(gomoku.rules.create(gomoku.presets))); // get 5 in a row
 * ```
 *
 * @module @gridgames/tictactoe/definition
 */

import {
  explainLineMistake,
  type GameDefinition,
  lineGoal,
  type Mistake,
  type OptionSpec,
} from '@gridgames/core';
import { GOMOKU_LOOK, RENJU_LOOK, TIC_TAC_TOE_LOOK } from '../look';
import { TicTacToe } from '../tictactoe';

const RANGE = { kind: 'number', min: 1, max: 26 } as const;

function sizeOptions(side: number): OptionSpec[] {
  return [
    { name: 'rows', label: 'rows', default: side, ...RANGE },
    { name: 'cols', label: 'columns', default: side, ...RANGE },
  ];
}

function optionsFor(side: number, connect: number): OptionSpec[] {
  return [
    ...sizeOptions(side),
    { name: 'connect', label: 'how many in a row make a line', default: connect, ...RANGE },
    { name: 'exact', label: 'a longer line does not count', kind: 'switch', default: false },
    { name: 'misere', label: 'making a line loses', kind: 'switch', default: false },
  ];
}

function explainMistake(mistake: Mistake<TicTacToe>): string | null {
  const { position, played, names } = mistake;
  const { connect, exact, misere, renju } = position.options;
  if (misere) {
    const after = position.play(played);
    const count = after.legalMoves().filter((move) => !after.play(move).outcome).length;
    return `It leaves ${names[after.turn]} ${count} safe move${count === 1 ? '' : 's'}.`;
  }
  const fouled = renju ? ([1] as const) : [];
  return explainLineMistake(mistake, { connect, exactFor: exact ? [1, 2] : fouled });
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
  explainMistake,
  loadEngine: () => import('../engine'),
  loadFormats: () => import('../formats'),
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
  offersSwap2: true,
  pieces: RENJU_LOOK.pieces,
  piecesFollowTurnOrder: true,
};

/** All that an app needs to offer renju: gomoku in which Black, who moves first, has fouls. */
export const renju: GameDefinition<TicTacToe> = {
  ...gomoku,
  ...RENJU_LOOK,
  id: 'renju',
  summary: 'Five in a row, with fouls that hold Black back',
  options: /* @__PURE__ */ sizeOptions(15),
  presets: { renju: true },
  goal: () => 'get 5 in a row (Black: no overline, double four or double three)',
};
