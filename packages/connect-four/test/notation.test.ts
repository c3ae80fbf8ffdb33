import { readdirSync, readFileSync } from 'node:fs';
import { ConnectFour } from '@gridgames/connect-four';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { refusal } from '@gridgames/tooling/refusal';
import { expect, test } from 'vitest';

test.each(['4453', '4 4 5 3', '4,4, 5,3', '4-4-5-3', '\uFEFF 4453\r\n', '4\n4\n\n5\t3', '４４５３'])(
  '%j is read',
  (text) => {
    expect(ConnectFour.fromNotation(text).moves()).toEqual([3, 3, 4, 2]);
  },
);

test('the empty string is the empty board', () => {
  expect(ConnectFour.fromNotation('')).toEqual(ConnectFour.create());
});

test('over nine columns, a number is one move', () => {
  const game = ConnectFour.fromNotation('10 1 12', { cols: 12 });
  expect(game.moves()).toEqual([9, 0, 11]);
  expect(game.toNotation()).toBe('10 1 12');
});

test.each([
  ['13712 3', /^malformed: .*position and its score/],
  ['13712 -3', /^malformed: .*position and its score/],
  ['4 -1', /^off-board: Move 2/],
  ['448', /^off-board: Move 3, "8": Column 8 is off the board; choose 1 to 7\.$/],
  ['40', /^off-board: Move 2/],
  ['4x', /^malformed: Move 2, "x"/],
  ['1111111', /^column-full: Move 7/],
  ['12121212', /^game-over: Move 8/],
])('%j is refused with its place', (text, expected) => {
  expect(refusal(() => ConnectFour.fromNotation(text))).toMatch(expected);
});

test.skipIf(!hasPublicData)("Pons' 6,000 positions are unfinished games (public data)", () => {
  const files = readdirSync(publicData('connect-four')).filter((name) => name.startsWith('Test_'));
  const positions = files.flatMap((name) =>
    readFileSync(publicData('connect-four', name), 'utf8').match(/^\d+/gm),
  );
  const games = positions.map((text) => ConnectFour.fromNotation(text)).filter((game) => !game.outcome);
  expect(games).toHaveLength(6000);
  expect(games.map((game) => game.toNotation())).toEqual(positions);
});
