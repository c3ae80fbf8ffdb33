import { TicTacToe } from '@gridgames/tictactoe';
import type { BoardGame } from './board-game';
import { lineGoal } from './line-goal';

function flags(side: number, connect: number) {
  return {
    '--rows <n>': `rows, up to 26 (default: ${side})`,
    '--cols <n>': `columns, up to 26 (default: ${side})`,
    '--connect <n>': `how many in a row make a line (default: ${connect})`,
    '--exact': 'a longer line does not count',
    '--misere': 'making a line loses',
  };
}

export const ticTacToe: BoardGame<TicTacToe> = {
  name: 'tictactoe',
  aliases: ['tic-tac-toe'],
  title: 'Tic-tac-toe',
  summary: 'Three in a row on a 3x3 grid',
  examples: ['--players Ann,Ben --misere', '--rows 5 --cols 5 --connect 4'],
  rules: TicTacToe,
  flags: flags(3, 3),
  loadEngine: () => import('@gridgames/tictactoe/engine'),
  positionExamples: ['"b2 a1"', 'b2 --rows 4 --cols 4 --connect 4'],
  looks: [
    [
      { name: 'X', symbol: 'X', shape: 'cross', color: 167 },
      { name: 'O', symbol: 'O', shape: 'ring', color: 32 },
    ],
  ],
  aim: 'square',
  surface: { ruled: true },
  goal: ({ options }) => lineGoal(options),
  diagram(position, tokens) {
    const { rows, cols } = position.options;
    const letters = Array.from({ length: cols }, (_, col) => `  ${position.formatMove(col).charAt(0)}`).join(
      ' ',
    );
    const boxes = position.toString(tokens).split('\n');
    // Three rows are told apart at a glance; more need numbers.
    const numbered = boxes.map((line, index) =>
      rows > 3 && index % 2 === 1 ? `${line} ${(index + 1) / 2}` : line,
    );
    return [letters, ...numbered].join('\n');
  },
};

export const gomoku: BoardGame<TicTacToe> = {
  ...ticTacToe,
  name: 'gomoku',
  aliases: [],
  title: 'Gomoku',
  summary: 'Five in a row on a 15x15 grid',
  examples: ['--players Ann,Ben --exact', '--rows 19 --cols 19'],
  flags: flags(15, 5),
  positionExamples: ['--file games.txt --json'],
  presets: { rows: 15, cols: 15, connect: 5 },
};
