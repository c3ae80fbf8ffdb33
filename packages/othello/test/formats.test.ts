import { createRandom, Othello } from '@gridgames/othello';
import {
  detectFormat,
  readBoardLine,
  readGames,
  readGgf,
  readObf,
  readPgn,
  readWthor,
  writeBoardLine,
  writeGames,
  writeGgf,
  writeObf,
  writePgn,
} from '@gridgames/othello/formats';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const START = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`;
const BO = `BO[8 ${START.replaceAll('X', '*')} *]`;
const BLACK_STUCK = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';

const plain = (records) => [...records].map((record) => ({ ...record, position: record.position.toJSON() }));
const notations = (records) => [...records].map((record) => record.position.toNotation());

function playOn(start, random, plies) {
  let game = start;
  for (let ply = 0; ply < plies && !game.outcome; ply++) game = game.play(random.pick(game.legalMoves()));
  return game;
}

const positions = fc
  .tuple(fc.constantFrom(4, 8, 8, 16), fc.nat(), fc.nat(2), fc.nat(70))
  .map(([size, seed, setUp, plies]) => {
    const random = createRandom(seed);
    const { grid, turn } = playOn(Othello.create({ size }), random, setUp);
    return playOn(Othello.fromRows(grid.toRows(), turn), random, plies);
  });
const awkward = fc.string({ unit: fc.constantFrom(...'a é漢"\\][(;){}%=,/*') });
const records = (tagNames) =>
  fc.record(
    {
      position: positions,
      black: awkward,
      white: awkward,
      event: awkward,
      date: awkward,
      result: fc.oneof(fc.integer({ min: -70, max: 70 }), fc.constantFrom(-22.87, 0.5)),
      tags: fc.dictionary(tagNames, fc.oneof(awkward, fc.constantFrom('8', 'time', '/1/2'))),
    },
    { requiredKeys: ['position', 'tags'] },
  );
const usualTags = fc.constantFrom(
  'RB',
  'TY',
  'XT',
  'RE',
  'B',
  'ending',
  'moveNotes',
  'comments',
  '__proto__',
  'Site',
);

test.each([
  ['GGF', writeGgf, readGgf, fc.oneof(usualTags, awkward)],
  ['PGN', writePgn, readPgn, usualTags],
])('%s reads back as it was written', (_, write, read, tagNames) => {
  fc.assert(
    fc.property(fc.array(records(tagNames), { maxLength: 3 }), (games) => {
      expect(plain(read(write(games)))).toEqual(plain(games));
      expect(plain(readGames(write(games).replaceAll('\n', '\r\n')))).toEqual(plain(games));
    }),
    { numRuns: 300 },
  );
});

test('damaged text is read or refused with a GameError, never a crash', () => {
  const game = { position: Othello.fromNotation('f5d6c3'), black: 'Ann', result: 2, tags: { RB: '1' } };
  const texts = ['ggf', 'pgn', 'obf', 'transcript'].map((format) => writeGames([game, game], format));
  fc.assert(
    fc.property(
      fc.constantFrom(...texts),
      fc.nat(300),
      fc.nat(5),
      fc.oneof(awkward, fc.string({ unit: 'binary' })),
      (text, at, cut, junk) => {
        try {
          [...readGames(text.slice(0, at % text.length) + junk + text.slice((at % text.length) + cut))];
        } catch (error) {
          expect(error.name).toBe('GameError');
          expect(error.message).toMatch(/^\P{C}+$/u);
        }
      },
    ),
    { numRuns: 2000 },
  );
});

describe('GGF', () => {
  test('keeps what it does not interpret, and skips text between records', () => {
    const text = `Archive\n2 (;GM[Othello]PB[a]RB[1720]TY[s8r18]RE[-2.00:r]${BO}B[f5/1.5/0.1]W[D6];)(;${BO};)`;
    expect(plain(readGgf(text))).toMatchObject([
      {
        black: 'a',
        result: -2,
        position: { moves: [37, 43] },
        tags: { RB: '1720', TY: 's8r18', ending: 'resigned', moveNotes: '/1.5/0.1,' },
      },
      { position: { moves: [] }, tags: {} },
    ]);
    expect(writeGgf(readGgf(text))).toMatch(/RE\[-2:r\].*B\[F5\/1\.5\/0\.1\]W\[D6\];\)\n/);
  });

  test.each(['B[pass]', 'B[PA//0.1]', ''])('takes the forced pass as %j', (pass) => {
    const game = writeGgf([{ position: Othello.fromNotation(BLACK_STUCK), tags: {} }]).replace(
      ';)',
      `${pass}W[c3];)`,
    );
    expect(notations(readGgf(game))).toEqual([`${BLACK_STUCK}c3`]);
  });

  test.each([
    [`(;${BO};)(;${BO}B[f5]W[d3];)`, 'no-flips: game 2, move 2: d3 flips nothing.'],
    [`(;${BO}W[f4];)`, "malformed: game 1, move 1: It is Black's turn."],
    [`(;${BO}B[f5]W[d`, /^malformed: game 1: The record breaks off/],
    ['(;GM[Chess];)', /^wrong-game/],
    ['(;B[f5];)', /start board/],
    ['f5d6', /no GGF record/],
  ])('refuses %j', (text, expected) => {
    expect(refusal(() => [...readGgf(text)])).toMatch(expected);
  });

  test('yields a game before it meets a later fault, or reads past the fault if asked', () => {
    const text = `(;${BO}B[f5];)(;${BO}B[a1];)(;${BO}B[e6];)`;
    const [first] = readGgf(text);
    expect(first.position.toNotation()).toBe('f5');
    const faults = [];
    expect(notations(readGgf(text, { onFault: (error) => faults.push(error.message) }))).toEqual([
      'f5',
      'e6',
    ]);
    expect(faults).toEqual(['game 2, move 1: a1 flips nothing.']);
  });
});

describe('PGN', () => {
  test.each([
    '[Black "A"]\n[Result "34-30"]\n1. F5 D6\n2. C3\n\n[Black "B"]\n1. F5',
    '\uFEFFClub games (2025)\r\n\r\n[result "34 - 30"]\r\n\r\n[BLACK "A"]\r\n\r\n1.f5! d6 $1 3.c3\r\n[Black "B"]\r\nf5 *',
    '[Black "A"] 1. f5 {a [good] move} d6 (1... f6 2. e6) 2. c3 34-30 [Black "B"] 1. f5',
  ])('reads %j', (text) => {
    expect(plain(readPgn(text))).toMatchObject([
      { black: 'A', result: 4, position: { moves: [37, 43, 18] } },
      { black: 'B', position: { moves: [37] } },
    ]);
  });

  test('keeps comments, quotes in a name, and a result that only names the winner', () => {
    const [game] = readPgn('[White "Ann "Ace" Lee"]\n[Result "1-0"]\n1. f5 {book} d6 c3 {new\nline}');
    expect(game).toMatchObject({
      white: 'Ann "Ace" Lee',
      tags: { Result: '1-0', comments: 'move 1: book; move 3: new line' },
    });
    expect(game.result).toBeUndefined();
    expect(plain(readPgn(writePgn([game])))).toEqual(plain([game]));
  });

  test("starts from Edax's FEN, which lists row 8 first", () => {
    const [game] = readPgn('[FEN "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1"]');
    expect(writeBoardLine(game.position)).toBe(writeBoardLine(Othello.fromNotation('f5')));
  });

  test.each([
    ['[Event "a"]\nf5\n[Event "b"]\n1. f5 d6 2. a1', 'no-flips: game 2, move 3: a1 flips nothing.'],
    ['[Event "a]\nf5', /^malformed: game 1: .*not a whole tag/],
    ['[Event "a"]\nf5 {open', /not a whole tag or comment/],
    ['Dear diary', /^malformed: game 1, move 1/],
  ])('refuses %j', (text, expected) => {
    expect(refusal(() => [...readPgn(text)])).toMatch(expected);
  });
});

describe('OBF', () => {
  test.each([
    `${START} X; F5:+0; D3:-2;\n`,
    `\uFEFFOpenings\r\n\r\n% a comment\r\n ${START.toLowerCase()}\tx ; d3 : -2;f5:0 % another`,
    `${START.replaceAll('-', '.').replaceAll('X', '*').replace(/.{8}/g, '$& ')}b;D3:-2;F5:+0`,
  ])('reads %j', (text) => {
    const problems = [...readObf(text)];
    expect(problems[0].scores).toEqual(
      new Map([
        [37, 0],
        [19, -2],
      ]),
    );
    expect(writeObf(problems)).toBe(`${START} X; F5:+0; D3:-2;\n`);
    expect(writeGames(readGames(writeGames(readGames(text), 'ggf')), 'obf')).toBe(writeObf(problems));
  });

  test.each([
    [`Title\n\n${START.slice(1)} X`, /^malformed: line 3: .*64 characters/],
    [START, /line 1: .*X or O to move/],
    [`${START} X; A1:+2`, 'no-flips: line 1: a1 flips nothing.'],
    [`${START} X; F5`, /line 1: "F5" is not a move and score/],
    ['hello', /line 1: Square 1/],
  ])('refuses %j', (text, expected) => {
    expect(refusal(() => [...readObf(text)])).toMatch(expected);
  });

  test('a board line comes back at any size', () => {
    fc.assert(
      fc.property(positions, (game) => {
        expect(readBoardLine(writeBoardLine(game))).toMatchObject({ grid: game.grid, turn: game.turn });
      }),
    );
  });
});

describe('WTHOR', () => {
  const header = (games, names) => [20, 7, 5, 22, games, 0, 0, 0, names, 0, 0xb9, 7, 8, 0, 24, 0];
  const padded = (bytes, length) => [...bytes, ...Array(length - bytes.length).fill(0)];
  const file = (...moves) =>
    Uint8Array.from([...header(1, 0), ...padded([0, 0, 0, 0, 1, 0, 34, 41, ...moves], 68)]);
  const players = Uint8Array.from([...header(0, 1), ...padded([0x52, 0x65, 0x6e, 0xe9, 0, 0x78], 20)]);

  test('reads names in Latin-1, and keeps the number of one that is missing', () => {
    expect(plain(readWthor(file(56, 64), { players }))).toEqual([
      {
        position: Othello.fromNotation('f5d6').toJSON(),
        black: 'René',
        date: '1977',
        result: 4,
        tags: { theoreticalScore: '41', theoreticalEmpties: '24', whiteId: '1', eventId: '0' },
      },
    ]);
  });

  test.each([
    [file(56, 11), 'no-flips: game 1, move 2: a1 flips nothing.'],
    [file(56, 0, 64), 'off-board: game 1, move 2: The byte 0 is no square.'],
    [file(56).subarray(0, 80), /1 records, which take 84 bytes, but it has 80/],
    [players, /of another kind/],
    [new Uint8Array(3), /too short/],
    ['text', /Uint8Array/],
  ])('refuses a broken file (%#)', (bytes, expected) => {
    expect(refusal(() => [...readWthor(bytes)])).toMatch(expected);
  });
});

test('transcripts are a game a line, unless their numbers run on', () => {
  expect(notations(readGames('moves\nf5d6\n\n1. E6 f4\n'))).toEqual(['f5d6', 'e6f4']);
  expect(notations(readGames('1. f5 d6\n2. c3\n'))).toEqual(['f5d6c3']);
  expect(refusal(() => [...readGames('f5\n\nf5a1')])).toBe(
    'no-flips: line 3, move 2, "a1": a1 flips nothing.',
  );
  expect([`${START} X`, 'f5', '[Event "x"]', `(;${BO};)`].map(detectFormat)).toEqual([
    'obf',
    'transcript',
    'pgn',
    'ggf',
  ]);
});

test.each([
  ['obf', { position: Othello.create({ size: 6 }) }, /OBF cannot hold a board other than 8x8/],
  ['transcript', { position: readBoardLine(`${START} O`) }, /cannot hold a start/],
  ['pgn', { position: Othello.create(), black: 'two\nlines' }, /PGN cannot hold a line end/],
  ['pgn', { position: Othello.create(), tags: { 'two words': '' } }, /PGN cannot hold a tag/],
  ['ggf', { position: Othello.create(), result: '2' }, /result must be a number/],
  ['ggf', { position: 'f5' }, /^wrong-game/],
])('%s refuses what it cannot hold (%#)', (format, record, expected) => {
  const message = refusal(() =>
    writeGames([{ position: Othello.fromNotation('f5'), tags: {} }, record], format),
  );
  expect(message).toMatch(expected);
  expect(message).toContain('game 2');
});

test.each([
  ['ff5d6c3\nf5f6', /line 1/],
  ['Ann,Ben,f5d6c3\nf5f6', /line 1/],
  [`--?${START.slice(3)} X\n${START} X`, /line 1/],
  [`;GM[Othello]${BO}B[f5];)\n(;${BO};)`, /game 1: The record breaks off/],
])('damaged data is never taken for a title (%#)', (text, place) => {
  expect(refusal(() => [...readGames(text)])).toMatch(place);
});

test('a title, empty cells and quotes lose no game, and a closing score is kept', () => {
  expect(notations(readGames('Club games\n1. f5 f6 *\n\n[Event "(;x["]\ne6'))).toEqual(['f5f6', 'e6']);
  expect([...readGames('moves,,\n,,\n"f5d6 33-31"\n;;')]).toMatchObject([{ result: 2 }]);
});
