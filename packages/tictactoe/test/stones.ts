import { TicTacToe } from '@gridgames/tictactoe';

export const GOMOKU = { rows: 15, cols: 15, connect: 5 };

/** A gomoku board with each player's stones on these squares. */
export function setUp(crosses, noughts, turn, options = {}) {
  const empty = TicTacToe.create({ ...GOMOKU, ...options });
  const cells = empty.grid.toRows();
  for (const [index, squares] of [crosses, noughts].entries()) {
    for (const move of squares
      .split(' ')
      .filter(Boolean)
      .map((square) => empty.parseMove(square)))
      cells[Math.floor(move / empty.grid.cols)][move % empty.grid.cols] = index + 1;
  }
  return TicTacToe.fromRows(cells, turn, empty.options);
}
