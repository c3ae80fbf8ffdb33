import { readFileSync } from 'node:fs';
import { ConnectFour, createRandom } from '@gridgames/connect-four';
import { readGames, streamGames, writeGames, writePosition } from '@gridgames/connect-four/formats';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const GAME = ConnectFour.fromNotation('4453');
const ROWS = ['0000000', '0000000', '0000000', '0000000', '0002000', '0021100'];
const KAGGLE = [...ROWS.join('')];
const UCI = [...'bbbbbb bbbbbb obbbbb xobbbb xbbbbb bbbbbb bbbbbb'.replaceAll(' ', '')].join();

function read(text, options) {
  const warnings = [];
  const records = [...readGames(text, { ...options, onWarning: (message) => warnings.push(message) })];
  return { records, warnings, moves: records.map(({ position }) => position.toNotation()) };
}

test.each([
  '4453',
  '4 4 5 3',
  '4,4,5,3',
  '4-4-5-3',
  '4 -> 4 → 5 > 3',
  '[4, 4, 5, 3]',
  '1. 4 4\n2. 5 3',
  '４４５３',
  '4453 -2',
  '"4453";-2;;',
  '4 4 5 3 -2',
  '4453 -2 51234 977',
  '4453 -5 -5 -2 -3 -4 -2 -2',
  '4453 # a note',
  '4453 (red to move)',
  'Opening: 4453',
  'id,moves\n1,4453',
  'My games\n\nNo;Moves;Score\r\n1;"4 4 5 3";-2\r\n',
  'id moves\n1 4453',
  'id,moves\n1,4453.0',
  'https://connect4.gamesolver.org/?pos=4453',
  'See <https://connect4.gamesolver.org/en/?lang=en&pos=4453#top>.',
  '{"position":"4453","score":-2}',
  JSON.stringify(GAME, null, 2),
])('%j is the moves 4453', (text) => {
  expect(read(text).moves).toEqual(['4453']);
});

test.each([
  KAGGLE.join(),
  KAGGLE.join(' '),
  KAGGLE.join(''),
  `[${KAGGLE.join(', ')}]`,
  `{'remainingOverageTime': 60, 'board': [${KAGGLE.join(', ')}], 'mark': 1}`,
  `[${ROWS.map((row) => `[${[...row].join(' ')}]`).join('\n ')}]`,
  ROWS.join('\n'),
  GAME.toString(),
  GAME.key(),
  `https://example.com/?pos=${GAME.key()}`,
  UCI,
  `a1,a2,a3,class\n${UCI},win\n`,
  `${UCI.toUpperCase()},draw`,
])('%j is that board', (text) => {
  expect(read(text).records.map(({ position }) => position.key())).toEqual([GAME.key()]);
});

test.each([0, 2])('an array of objects is a list, with an indent of %i', (indent) => {
  expect(read(JSON.stringify([{ moves: '44', name: '}[' }, GAME], null, indent)).moves).toEqual([
    '44',
    '4453',
  ]);
});

test('a second field is a score only where it can be one', () => {
  expect(
    read('4453 -2\n7 2\n4 4\n3,0').records.map(({ position, tags }) => [position.toNotation(), tags.score]),
  ).toEqual([
    ['4453', '-2'],
    ['7', '2'],
    ['44', undefined],
    ['3', '0'],
  ]);
  expect(read('4 4').warnings).toEqual([expect.stringMatching(/^line 1: "4 4" is read as two moves/)]);
  expect(read('10 4', { cols: 10 }).moves).toEqual(['10 4']);
  expect(read('?pos=44').warnings).toEqual([]);
});

test.each([
  ['1,4453', /line 1: "4453" is too large for a score/],
  ['44 53 62 11', /line 1: .*may be a position and its score/],
  ['id,moves\n1,4,4', /line 2: The header names 2 columns, but this row has 3/],
  ['id,moves,score\nTotal,,3', /line 2: Its cell for "moves" is empty/],
  ['id,moves\n1,NaN\n2,4', /line 2/],
  ['2.25E+36', /a spreadsheet has rounded/],
  ['4453\nwords', /line 2/],
  ['Words', /line 1/],
  ['Tiger: 44538\n4', /line 1, move 5.*Column 8/],
  [KAGGLE.slice(1).join(), /42 cells, not 41/],
  [[...KAGGLE, 0].join(), /42 cells, not 43/],
  [KAGGLE.join().replace('2', '0').replace('2', '0'), /No game leads to 2 discs/],
  [KAGGLE.toReversed().join(), /nothing under it/],
  [KAGGLE.join().replace('2', '7'), /Cell 32 of the board/],
  ['https://example.com/', /line 1: The link has no position/],
  ['?pos=44 ?pos=45', /several links/],
  ['{"board": [0, 3]}', /Cell 2 of the board is 3/],
])('%j is refused', (text, cause) => {
  expect(refusal(() => read(text))).toMatch(cause);
});

test('whatever is written reads back, on any board', () => {
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 12 }), fc.nat(), fc.nat(40), (cols, seed, plies) => {
      const random = createRandom(seed);
      let position = ConnectFour.create({ cols }).play(0);
      for (let ply = 0; ply < plies && !position.outcome; ply++)
        position = position.play(random.pick(position.legalMoves()));
      const setUp = ConnectFour.fromKey(position.key());
      const text = ['transcript', 'kaggle']
        .map((format) => writeGames([{ position, tags: {} }], format))
        .join('');
      const keys = read(text + writePosition(setUp), { cols }).records.map((record) => record.position.key());
      expect(keys).toEqual(Array(3).fill(position.key()));
    }),
  );
});

test('a stream gives a line as soon as it has ended', async () => {
  async function* chunks() {
    yield '44';
    yield '53\n4';
    throw new Error('Nothing more should be asked for.');
  }
  const { value } = await streamGames(chunks())[Symbol.asyncIterator]().next();
  expect([value.position.toNotation(), value.place]).toEqual(['4453', 'line 1']);
});

test.skipIf(!hasPublicData)("every line of Pons' sets is a position and its score (public data)", () => {
  for (const name of ['L1_R1', 'L1_R2', 'L1_R3', 'L2_R1', 'L2_R2', 'L3_R1']) {
    const text = readFileSync(publicData('connect-four', `Test_${name}`), 'utf8');
    expect(
      read(text)
        .records.map(({ position, tags }) => `${position.toNotation()} ${tags.score}\n`)
        .join(''),
    ).toBe(text);
  }
});
