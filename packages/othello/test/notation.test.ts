import { readFileSync } from 'node:fs';
import { Othello } from '@gridgames/othello';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { refusal } from '@gridgames/tooling/refusal';
import { expect, test } from 'vitest';

const BLACK_STUCK = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';

test.each([
  'f5d6c3',
  'F5D6C3',
  'F5 D6 C3',
  'F5d6C3',
  '1. F5 d6 2. C3',
  '1.f5 d6\r\n3.c3\r\n',
  'F5-D6-C3',
  'f5, d6, c3',
  'f5 d6 c3 5-2',
])('%j is read', (text) => {
  expect(Othello.fromNotation(text).moves()).toEqual([37, 43, 18]);
});

test.each(['', 'pa', 'PA', 'pass', 'PS', '--', '@@@@', ' Pass ', '-PA-', '----'])(
  'a forced pass may be written as %j',
  (pass) => {
    const game = Othello.fromNotation(`${BLACK_STUCK}${pass}c3`);
    expect(game.moves().slice(-2)).toEqual(['pass', 18]);
    expect(game.toNotation()).toBe(`${BLACK_STUCK}c3`);
  },
);

test('a pass at the end is played only if written', () => {
  expect(Othello.fromNotation(BLACK_STUCK).turn).toBe(1);
  expect(Othello.fromNotation(`${BLACK_STUCK}PS`).toNotation()).toBe(`${BLACK_STUCK}pa`);
});

test('a numbered game is read as it stands', () => {
  const game = Othello.fromNotation('1. F5 f4 2. F3 g4 3. H3 f6 4. G5 g6 5. E6 h6 6. H5 e7 7. E3 d2');
  expect(game).toMatchObject({ discs: { 1: 6, 2: 12 }, turn: 1 });
});

test('a game with 13 passes ends 0-59', () => {
  const game = Othello.fromNotation(
    'f5f6f7g7h7h8e6h6g6g5h5h4g8f8d3g4h3h2g3f4d7e7d8e8d6c8b8c4b5b4b3a6b6c6b7a8a4d2b2b1c2e2f1f2f3g2h1e1e3c1d1a1c3a5c7',
  );
  expect(game.moves().filter((move) => move === 'pass')).toHaveLength(13);
  expect(game).toMatchObject({ discs: { 1: 0, 2: 59 }, finalScore: { 1: 0, 2: 64 } });
});

test('on 16x16, column p is not taken for a pass', () => {
  expect(Othello.create({ size: 16 }).parseMove('P16')).toBe(255);
});

test.each([
  ['f5PA', 'cannot-pass: Move 2, "pa": White has a move, and so cannot pass.'],
  ['f5 j9', 'off-board: Move 2, "j9": j9 is off the board; choose a1 to h8.'],
  ['f5d', 'malformed: Move 2, "d": "d" is not a square; choose a1 to h8.'],
  ['4453', 'malformed: Move 1, "4453": "4453" is not a square; choose a1 to h8.'],
])('%j is refused', (text, expected) => {
  expect(refusal(() => Othello.fromNotation(text))).toBe(expected);
});

test.skipIf(!hasPublicData)('the XOT openings are read and written back (public data)', () => {
  const lines = readFileSync(publicData('othello/openings/xot-large.txt'), 'utf8').trim().split(/\s+/);
  expect(lines).toHaveLength(10_784);
  expect(lines.map((line) => Othello.fromNotation(line).toNotation())).toEqual(lines);
});
