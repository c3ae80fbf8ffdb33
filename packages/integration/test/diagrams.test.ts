import { ConnectFour } from '@gridgames/connect-four';
import { Othello } from '@gridgames/othello';
import { TicTacToe } from '@gridgames/tictactoe';
import { refusal } from '@gridgames/tooling/refusal';
import { expect, test } from 'vitest';

test.each([ConnectFour, TicTacToe, Othello])(
  '$id shows text for tokens, and refuses what it cannot show',
  (Game) => {
    const twoMoves = [0, 0].reduce((game) => game.play(game.legalMoves()[0]), Game.create());
    const text = twoMoves.toString({ 1: '🔴', 2: { name: 'yellow', symbol: '🟡' }, empty: '⚪' });
    const symbols = twoMoves.grid.toRows().flatMap((row) => row.map((cell) => ['⚪', '🔴', '🟡'][cell ?? 0]));
    expect(text.match(/[⚪🔴🟡]/gu)).toEqual(symbols);
    expect(twoMoves.toString({})).toBe(twoMoves.toString(Game.tokens));
    for (const options of [
      '🔴',
      ['🔴', '🟡'],
      { 1: '' },
      { 2: 7 },
      { 1: { name: 'red' } },
      { red: 'R' },
      { coordinates: 1 },
    ]) {
      expect(refusal(() => twoMoves.toString(options))).toMatch(/^invalid-options/);
    }
  },
);

test('a tic-tac-toe board larger than 3x3 has coordinates, unless it is told not to', () => {
  const game = TicTacToe.fromNotation('d1 a2', { rows: 2, cols: 4 });
  expect(game.toString()).toBe('  a b c d\n1 . . . X\n2 O . . .');
  expect(game.toString({ coordinates: false })).toMatch('| O |   |   |   |\n+---+---+---+---+');
  expect(TicTacToe.create({ rows: 10 }).toString()).toMatch(/^ {3}a b c\n 1 \. \. \.\n.*\n10 \. \. \.$/s);
});

test('coordinates line up with wide, coloured and narrow cells', () => {
  const game = ConnectFour.fromNotation('12', { rows: 1, cols: 3 });
  expect(game.toString({ 1: '🔴', coordinates: true })).toBe(' 1  2  3\n🔴  Y  0');
  expect(game.toString({ 1: '\x1b[31mR\x1b[0m', coordinates: true })).toBe('1 2 3\n\x1b[31mR\x1b[0m Y 0');
  expect(TicTacToe.create().toString({ coordinates: true })).toMatch(/^ {2}a {3}b {3}c\n\+.*\n\|.*\| 1\n/);
});
