import { perft } from '@gridgames/core/testing';
import { TicTacToe } from '@gridgames/tictactoe';
import { refusal } from '@gridgames/tooling/refusal';
import { expect, test } from 'vitest';

/** For the side to move: 1, 0 or -1. */
function minimax(game, known = new Map()) {
  if (game.outcome) return game.outcome.kind === 'draw' ? 0 : game.outcome.winner === game.turn ? 1 : -1;
  const key = game.toString();
  if (!known.has(key))
    known.set(key, Math.max(...game.legalMoves().map((move) => 0 - minimax(game.play(move), known))));
  return known.get(key);
}

test('perft matches the known counts', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9].map((depth) => perft(TicTacToe.create(), depth))).toEqual([
    9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872,
  ]);
});

test('there are 255,168 games through 5,478 positions', () => {
  const results = { 1: 0, 2: 0, draw: 0 };
  const isFinal = new Map();
  const visit = (game, key) => {
    isFinal.set(key, game.outcome !== null);
    if (game.outcome) results[game.outcome.winner ?? 'draw']++;
    for (const move of game.legalMoves()) visit(game.play(move), key + game.turn * 3 ** move);
  };
  visit(TicTacToe.create(), 0);
  expect(results).toEqual({ 1: 131184, 2: 77904, draw: 46080 });
  expect(isFinal.size).toBe(5478);
  expect([...isFinal.values()].filter(Boolean)).toHaveLength(958);
});

test('3x3 is a draw, and 4x3 a win for X', () => {
  expect(minimax(TicTacToe.create())).toBe(0);
  expect(minimax(TicTacToe.create({ cols: 4 }))).toBe(1);
});

test('only the centre holds misère to a draw', () => {
  const start = TicTacToe.create({ misere: true });
  expect(start.legalMoves().map((move) => minimax(start.play(move)))).toEqual([1, 1, 1, 1, 0, 1, 1, 1, 1]);
});

test('an overline wins unless the line must be exact', () => {
  const options = { rows: 5, cols: 5, connect: 3 };
  const overline = 'a1 a5 b1 c5 d1 e5 e1 e3 c1';
  expect(TicTacToe.fromNotation(overline, options).winningCells()).toHaveLength(5);
  const exact = TicTacToe.fromNotation(overline, { ...options, exact: true });
  expect([exact.outcome, exact.winningCells()]).toEqual([null, []]);
  const won = TicTacToe.fromNotation(`${overline} a3 c2 b4`, exact.options);
  expect(won.outcome).toEqual({ kind: 'win', winner: 2 });
});

test('an exact line wins beside an overline', () => {
  const rows = [
    [1, 1, null, 1],
    [null, null, 1, null],
    [null, null, 1, null],
  ];
  const game = TicTacToe.fromRows(rows, 1, { exact: true }).play(2);
  expect(game.winningCells()).toEqual([0, 1, 2].map((row) => ({ row, col: 2 })));
});

test.each(['b2 a1 c3', 'B2A1C3', ' b2, a1;\r\nc3\n', 'b2-a1-c3', '1. b2 a1 2. c3'])('%j is read', (text) => {
  expect(TicTacToe.fromNotation(text).toNotation()).toBe('b2 a1 c3');
});

test('squares run from a1 at the top left to z26', () => {
  const game = TicTacToe.create({ rows: 26, cols: 26 });
  expect(['a1', 'B1', ' a 2 ', 'z26'].map((text) => game.parseMove(text))).toEqual([0, 1, 26, 675]);
});

test.each([
  ['b2 B2', 'occupied: Move 2, "b2": b2 is taken.'],
  ['d1', 'off-board: Move 1, "d1": d1 is off the board; choose a1 to c3.'],
  ['a1 what', 'malformed: Move 2, "what": "what" is not a square; choose a1 to c3.'],
  ['5 1', 'malformed: Move 1, "5": "5" is not a square; choose a1 to c3.'],
])('%j is refused', (text, expected) => {
  expect(refusal(() => TicTacToe.fromNotation(text))).toBe(expected);
});
