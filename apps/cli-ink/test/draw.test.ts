import { readFileSync } from 'node:fs';
import { ConnectFour } from '@gridgames/connect-four';
import { toSvg as connectFourSvg } from '@gridgames/connect-four/svg';
import { Othello } from '@gridgames/othello';
import { toSvg as othelloSvg } from '@gridgames/othello/svg';
import { Board } from '@gridgames/tetris';
import { toSvg as tetrisSvg } from '@gridgames/tetris/svg';
import { TicTacToe } from '@gridgames/tictactoe';
import { toSvg as ticTacToeSvg } from '@gridgames/tictactoe/svg';
import { expect, test } from 'vitest';
import { run } from './app';
import { scratch } from './scratch';

test.each([
  ['connect-four ?pos=4453 --width 200', connectFourSvg(ConnectFour.fromNotation('4453'), { size: 200 })],
  ['othello --size 6 --no-coordinates', othelloSvg(Othello.create({ size: 6 }), { coordinates: false })],
  ['tictactoe b2a1', ticTacToeSvg(TicTacToe.fromNotation('b2 a1'))],
  ['tetris v115@bhI8KeAgH', tetrisSvg({ board: Board.fromRows(['GGGGGGGGG.']), piece: null })],
])("draw %s is the library's picture", (args, svg) => {
  expect(run(`draw ${args}`).stdout.trim()).toBe(svg.trim());
});

test('a picture goes to a file, which is replaced only with --force', () => {
  const path = scratch()('board.svg');
  expect(run(['draw', 'othello', '-', '--out', path], 'f5').status).toBe(0);
  expect(run(['draw', 'othello', '--out', path]).stderr).toMatch(/exists already/);
  expect(readFileSync(path, 'utf8').trim()).toBe(othelloSvg(Othello.fromNotation('f5')).trim());
});

test.each([
  ['draw othello f5a1', 1, /Move 2, "a1": a1 flips nothing/],
  ['draw othello -', 1, /has no position/],
  ['draw tetris v115@bhI8KeAgH --page 2', 1, /no page 2/],
  ['draw othello --out board.png', 2, /is SVG/],
])('%s exits with %i', (args, status, message) => {
  expect(run(args)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
});
