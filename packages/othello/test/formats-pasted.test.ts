// What other programs write, and what people paste.
import { Othello } from '@gridgames/othello';
import { readGames, streamGames, writeBoardLine, writeGames } from '@gridgames/othello/formats';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;
const GGF = `(;GM[othello]PC[Edax]RE[-127.000]BO[8 ${START.replaceAll('X', '*')} *]B[F5]W[F6];)`;
const AFTER_TWO = '---------------------------OX------OXX-----O--------------------';
const TIGER = Othello.fromNotation('f5d6c3d3c4');
const TIGER_LINE = writeBoardLine(TIGER);
const TIGER_ROWS = TIGER_LINE.match(/.{8}/g);
const EDAX_PGN =
  '[Event "?"]\n[Date "2020.??.??"]\n[Date "2020.0.0"]\n[Black "Ann"]\n[Result "*"]\n\n 1. f5 d6 *\n\n\n';

function read(text, options) {
  const messages = [];
  const onFault = (error) => messages.push(`fault: ${error.message}`);
  const records = [
    ...readGames(text, { ...options, onFault, onWarning: (message) => messages.push(message) }),
  ];
  return { records, messages, moves: records.map(({ position }) => position.toNotation()) };
}

test.each([
  'f5 → d6 -> c3 --> d3 > c4',
  "['f5', 'd6', 'c3', 'd3', 'c4']",
  'F5 d6 2. C3 d3 3. C4',
  '1) f5 d6\n2) c3 d3\n3) c4',
  '1. f5d6c3d3c4',
  'f5/d6/c3/d3/c4.',
  'f5d6c3d3c4 -2',
  'f5d6c3d3c4 (33-31)',
  'F5d6C3d3C4        Tiger (Piau Continuation 2)',
  'f5d6c3d3c4 Parallel lines',
  'Tiger: f5, d6, c3, d3, c4',
  '17,f5d6c3d3c4',
  'eOthello_game_id,winner,game_moves\n1056798,1,f5d6c3d3c4',
  'https://example.com/board?moves=f5d6c3d3c4&view=1',
  '```\nf5d6c3d3c4\n-----\n```',
  '{"args":[{"players":[{"name":"a"}],"position":{"moves":[{"m":"f5"},{"m":"d6"},{"m":"c3"},{"m":"d3"},{"m":"c4"}]}}]}',
  '(;FF[4]GM[2]AP[edax:4.6]\nSZ[8]AB[e4][d5]AW[d4][e5]PL[B]\nRE[Void]\nB[f5];W[d6];\nB[c3];W[d3];\nB[c4];)',
  '(;GM[2];B[fe];W[df];B[cc];W[dc];B[cd])',
])('%j is the Tiger', (text) => {
  const { moves, messages } = read(text);
  expect([moves, messages.filter((message) => message.startsWith('fault'))]).toEqual([['f5d6c3d3c4'], []]);
});

test.each([
  `${AFTER_TWO} X;C3D3C4`,
  `${AFTER_TWO} X c3d3c4`,
  `${AFTER_TWO}Xc3d3c4`,
  `${AFTER_TWO} X 1. c3 d3 2. c4`,
  `${TIGER_LINE}; +0;`,
  `${TIGER_LINE} -2`,
  `${TIGER_LINE}; B3:-4; F4:+0; % Tiger`,
  `${TIGER_LINE} Bow tie`,
  `setboard ${TIGER_LINE.replaceAll('X', 'B').replaceAll('O', 'W')}`,
  TIGER_LINE.replaceAll('-', '.').replaceAll('X', '0').replaceAll('O', '1'),
  `${TIGER_LINE.slice(0, 64).replaceAll('-', '.').replaceAll('X', '0').replaceAll('O', '1')} X-square Tiger`,
  `${TIGER_ROWS.join('/')} White to move`,
  `${TIGER_ROWS.join('\n')}\nO`,
  `${TIGER}\n\nWhite to move`,
  `  A B C D E F G H\n${TIGER_ROWS.map((row, index) => `${index + 1} ${[...row.replaceAll('X', '*')].join(' ')} ${index + 1}${['', ' O to move', '', ' O: discs =  3'][index] ?? ''}`).join('\n')}\n  A B C D E F G H\n`,
  '8/8/3P4/3Ppp2/2ppp3/2pP4/8/8 w - - 0 1',
  TIGER.key(),
])("%j is the Tiger's board", (text) => {
  const { records, messages } = read(text);
  expect([
    records.map(({ position }) => position.key()),
    messages.filter((message) => message.startsWith('fault')),
  ]).toEqual([[TIGER.key()], []]);
});

test("Edax's text save is its board and three moves", () => {
  const [{ position }] = readGames(`${AFTER_TWO} X;C3D3C4`);
  expect([writeBoardLine(position.start), position.toNotation()]).toEqual([`${AFTER_TWO} X`, 'c3d3c4']);
});

test("Edax's second date starts no second game, and its -127 is no result", () => {
  expect(read(EDAX_PGN.repeat(2)).records).toMatchObject(Array(2).fill({ date: '2020.??.??', black: 'Ann' }));
  const { records, messages } = read(`${GGF}\n${GGF.replace('-127', '+90')}`);
  expect(records.map(({ result }) => result)).toEqual([undefined, undefined]);
  expect(messages).toEqual([expect.stringMatching(/^game 2: No game has a margin of 90/)]);
});

test('the size is for every game that gives no board', () => {
  const { records } = read(`1. c2 b2\n2. b3\nc2b4\n[Event "a"]\nc2 *\n${GGF}`, { size: 6 });
  expect(records.map(({ position }) => [position.options.size, position.toNotation()])).toEqual([
    [6, 'c2b2b3'],
    [6, 'c2b4'],
    [6, 'c2'],
    [8, 'f5f6'],
  ]);
});

describe('a mixture of forms', () => {
  const PARTS = [
    ['f5d6c3\n', 'f5d6c3'],
    ['1. e6 f4\n2. c3\n', 'e6f4c3'],
    [`1 ${GGF}\n`, 'f5f6'],
    [EDAX_PGN, 'f5d6'],
    ['[Black "B"]\n1. d3 {a\n(b} c5\n', 'd3c5'],
    ['(;GM[2];B[c4]C[\nf5d6c3\n])\n', 'c4'],
    [`${AFTER_TWO} X;C3\n`, 'c3'],
  ];

  test('gives every game, whole or in pieces of any length', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...PARTS)),
        fc.constantFrom('\n', '\r\n', '\r'),
        fc.integer({ min: 1, max: 40 }),
        async (parts, lineEnd, length) => {
          const text = parts
            .map(([part]) => part)
            .join('')
            .replaceAll('\n', lineEnd);
          const { records, moves, messages } = read(text);
          expect([moves, messages]).toEqual([parts.map(([, expected]) => expected), []]);
          const streamed = [];
          for await (const { place, position } of streamGames(
            text.match(new RegExp(`[^]{1,${length}}`, 'g')) ?? [],
          ))
            streamed.push([place, position.toNotation()]);
          expect(streamed).toEqual(records.map(({ place, position }) => [place, position.toNotation()]));
        },
      ),
    );
  });

  test('reports each line that it does not read', () => {
    const { moves, messages } = read(
      `Club games\nf5d6\nhello\nf5 d6 c\n${GGF.slice(0, -6)}\n${GGF}\nThe end`,
    );
    expect(moves).toEqual(['f5d6', 'f5f6']);
    expect(messages).toEqual([
      'line 1: "Club games" is taken for a title.',
      expect.stringMatching(/^fault: line 3, move 1, "hello"/),
      expect.stringMatching(/^fault: line 4, move 3, "c"/),
      expect.stringMatching(/^fault: game 4: The record breaks off/),
      'line 7: "The end" is no game, and is skipped.',
    ]);
  });
});

test.each([
  ['f5d6 cc3', /move 3/],
  ['f5d6 and then c3', /move 3/],
  [`-${TIGER_LINE}`, /66 characters/],
  [`${TIGER_LINE} a1`, /move 1, "a1": a1 flips nothing/],
  [`${TIGER}`, /X or O to move/],
  ['(;GM[4];B[hh])', /^wrong-game/],
])('%j is refused', (text, cause) => {
  expect(refusal(() => [...readGames(text)])).toMatch(cause);
});

test('a game past the limit is named, and the next is read', () => {
  const { moves, messages } = read(`[Event "a"]\n1. f5 (${'1. e6 f4\n'.repeat(450_000)}) *\nf5f6`);
  expect([moves, messages]).toEqual([
    ['f5f6'],
    ['fault: game 1: A game, with its notes, can have up to 4,000,000 characters.'],
  ]);
});

describe('GGF as we write it', () => {
  const record = {
    position: TIGER,
    black: 'Ann [2\\3]',
    result: 2,
    tags: {
      theoreticalScore: '41',
      GN: 'x',
      RB: 'unrated',
      RW: '1720',
      TI: '5 minutes',
      KM: '1',
      ending: 'agreed',
    },
  };

  test("has only NBoard's keys, with values that it can parse", () => {
    const text = writeGames([record], 'ggf');
    expect(text).toMatch(/^\(;(?:(?:GM|PB|CO|TY|BO|B|W)\[[^\]\\\n]*\]|RW\[1720\]|RE\[\+2\])+;\)\n$/);
    expect([...readGames(text)]).toEqual([record]);
  });

  test("reads an earlier release's XT", () => {
    const [game] = readGames(GGF.replace('RE[', 'PB[a\\]b]XT[theoreticalScore=41]XT[a%3Db=5%25\r\n]RE['));
    expect([game.black, game.tags]).toEqual(['a]b', { theoreticalScore: '41', 'a=b': '5%25\r\n' }]);
  });
});
