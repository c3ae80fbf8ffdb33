import { Board, TicTacToe } from '@gridgames/tictactoe';
import { refusal } from '@gridgames/tooling/refusal';
import { expect, test } from 'vitest';

function statuses(board, squares) {
  return squares.map((square, turn) => board.applyMove(Math.floor(square / 3), square % 3, 'XO'[turn % 2]));
}

test('a board and a game print the same boxes', () => {
  const board = new Board();
  expect(statuses(board, [2, 3, 5, 4, 8, 0])).toEqual(['ok', 'ok', 'ok', 'ok', 'win', 'game-over']);
  const boxes = `
+---+---+---+
|   |   | X |
+---+---+---+
| O | O | X |
+---+---+---+
|   |   | X |
+---+---+---+`.trim();
  expect(board.toString()).toBe(boxes);
  expect(TicTacToe.fromNotation('c1 a2 c2 b2 c3').toString()).toBe(boxes);
});

test('the last cell wins if it makes a line, and else draws', () => {
  expect(statuses(new Board(), [0, 1, 2, 3, 4, 5, 7, 6, 8]).at(-1)).toBe('win');
  expect(statuses(new Board(), [0, 1, 2, 4, 3, 5, 7, 6, 8]).at(-1)).toBe('draw');
});

test('a refused move changes nothing, and the caller keeps the turns', () => {
  const board = new Board();
  board.applyMove(0, 0, 'O');
  const before = board.toString();
  expect(board.applyMove(0, 0, 'X')).toBe('occupied');
  for (const [row, col] of [
    [3, 0],
    [0, -1],
    [1.5, 1],
    ['1', 1],
  ])
    expect(board.applyMove(row, col, 'X')).toBe('invalid-position');
  expect(refusal(() => board.applyMove(1, 1, 'Z'))).toMatch(/token must be "X" or "O"/);
  expect(board.toString()).toBe(before);
  expect([board.applyMove(1, 1, 'O'), board.at(1, 1), board.at(2, 2)]).toEqual(['ok', 'O', null]);
});
