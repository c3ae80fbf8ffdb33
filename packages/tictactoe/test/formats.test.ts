import { readFileSync } from 'node:fs';
import { GameHistory, TicTacToe } from '@gridgames/tictactoe';
import { readGames, writeGames } from '@gridgames/tictactoe/formats';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const GOMOKU = { rows: 15, cols: 15, connect: 5 };
const PSQ = 'Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,1500\r\n10,10,20\r\nAnn\r\nBob\r\n-1\r\n';
const SGF = '(;FF[4]GM[4]SZ[15];B[hh]C[centre](;W[ig]TE[1];B[jj])(;W[hg]BM[2]C[a \\] b]))';
const FOUL = 'h8 a1 i8 a3 g7 a5 g6 a7';

const notations = (text, options = GOMOKU) =>
  [...readGames(text, options)].map(({ position }) => position.toNotation());
const plain = (records) =>
  [...records].map((record) => ({
    ...record,
    position: record.position.toJSON(),
    history: record.history?.toJSON(),
  }));

test.each([
  PSQ,
  PSQ.replaceAll(/,\d+\r/g, '\r').replace('11:11\r', '11:11, 0\r'),
  `My game\n\n${PSQ.replaceAll('\r\n', ',,\n\n')}`,
  SGF,
  '(\n ;GM[1]\n;B[hh]\n;W[ig];;B[jj];W[];B[tt])',
  'h8 i7 j10',
  'H8I7J10',
  'h8, i7, j10 1-0',
  '1. h8 i7\n2. j10\n',
  '1. h8 {centre} i7! (1... h7) 2. j10',
  'Star: h8-i7-j10',
  'id,moves\n7,h8i7j10',
  '0,0, 1,-1, 2,2',
  '0,0,1,-1,2,2\r\n',
  'https://gomocalc.com/#/h8i9j6',
  'Look at https://www.gomocalc.com/#/H8I9J6.',
])('%j is h8 i7 j10', (text) => {
  expect(notations(text)).toEqual(['h8 i7 j10']);
  expect(notations(text, {})).toEqual(['h8 i7 j10']);
});

test('the forms may be mixed, and a file gives its own board', () => {
  const text = `a1 b2\n${PSQ.replace('15x15', '20x12')}${SGF} ${SGF}\n0,0, 0,1\n${PSQ}2,Renju\nc3`;
  const games = [...readGames(text, { rows: 9, cols: 9, connect: 5 })];
  expect(
    games.map(({ place, position: { options } }) => [place, options.cols, options.rows, options.renju]),
  ).toEqual([
    ['line 1', 9, 9, false],
    ['game 2', 20, 12, false],
    ['game 3', 15, 15, false],
    ['game 4', 15, 15, false],
    ['line 10', 9, 9, false],
    ['game 6', 15, 15, true],
    ['line 19', 9, 9, false],
  ]);
});

test('with no options, a small game is tic-tac-toe', () => {
  const games = [...readGames('b2 a1\nO.. .X. ...\no,b,b,b,x,b,b,b,b,positive')];
  expect(games.map(({ position }) => position.key())).toEqual(
    Array(3).fill(TicTacToe.fromNotation('b2 a1').key()),
  );
});

test('.psq keeps names and times, and its header says whose name is first', () => {
  expect(writeGames(readGames(PSQ), 'psq')).toBe(PSQ);
  expect(writeGames(readGames(writeGames(readGames(PSQ), 'sgf')), 'psq')).toBe(PSQ);
  expect([...readGames(PSQ.replace(', 0', ', 1'))]).toMatchObject([{ black: 'Bob', white: 'Ann' }]);
});

describe('SGF', () => {
  test('has variations, comments and marks', () => {
    const [{ history }] = readGames(SGF);
    const fork = history.goTo(1);
    const lines = fork.variations
      .map((move) => fork.follow(move))
      .map((at) => [at.current.toNotation(), at.mark, at.comment]);
    expect([fork.comment, ...lines]).toEqual(['centre', ['h8 i7', '!', ''], ['h8 h7', '??', 'a ] b']]);
  });

  test('has set-up stones, and the side to move', () => {
    const [{ position }] = readGames('(;SZ[5:4]AB[aa:bb]AE[ab]AW[ed];W[cc])');
    expect(position.start.grid.toRows().map((row) => row.map((cell) => cell ?? 0).join(''))).toEqual([
      '11000',
      '01000',
      '00000',
      '00002',
    ]);
    expect([position.start.turn, position.toNotation()]).toEqual([2, 'c3']);
  });

  test('reads back as it was written', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a é漢"\\][(;){}%=,/*') });
    const steps = fc.array(
      fc.tuple(fc.nat(3), fc.nat(), text, fc.constantFrom(null, '!', '?', '!!', '??', '!?', '?!')),
    );
    const options = fc.constantFrom(
      {},
      GOMOKU,
      { renju: true },
      { rows: 4, cols: 26, connect: 4, exact: true, misere: true },
    );
    const fields = fc.record(
      {
        black: text,
        event: text,
        result: fc.constantFrom(1, 0, -1),
        tags: fc.dictionary(
          fc.oneof(text, fc.constantFrom('KM', 'RU', 'B', 'AB', 'XT', 'ending')),
          fc.oneof(text, fc.constant('time')),
        ),
      },
      { requiredKeys: ['result', 'tags'] },
    );
    fc.assert(
      fc.property(options, steps, fields, fc.boolean(), (rules, moves, given, isEnded) => {
        let history = GameHistory.from(TicTacToe.create(rules));
        for (const [back, choice, comment, mark] of moves) {
          history = history.goTo(Math.max(0, history.index - (back === 3 ? 2 : 0)));
          const legal = history.current.legalMoves();
          if (legal.length > 0)
            history = history
              .play(legal[choice % legal.length])
              .withComment(comment.trim())
              .withMark(mark);
        }
        if (isEnded && history.variations.length > 0) history = history.endMainLine();
        history = history.mainLine();
        const record = { ...given, position: history.current, history };
        expect(plain(readGames(writeGames([record], 'sgf')))).toEqual(plain([record]));
      }),
      { numRuns: 300 },
    );
  });

  test('no depth of brackets overflows the stack', () => {
    const depth = 100_000;
    expect(notations(`(;GM[4];B[hh]${'(;C[x]'.repeat(depth)};W[ig]${')'.repeat(depth)})`)).toEqual(['h8 i7']);
  });
});

test.each([
  ['transcript', `${FOUL} g8`],
  ['psq', `Piskvorky 15x15, 11:11, 0\n8,8\n1,1\n9,8\n1,3\n7,7\n1,5\n7,6\n1,7\n7,8\nAnn\nBob\n0\n2,Renju`],
  ['sgf', '(;RU[4]RE[B+];B[hh];W[aa];B[ih];W[ac];B[gg];W[ae];B[gf];W[ag];B[gh])'],
])("a %s that ends in a foul stops before it, names it, and is White's win", (format, text) => {
  const options = format === 'transcript' ? { renju: true } : {};
  const [read] = readGames(text, options);
  for (const game of [read, ...readGames(writeGames([read], format), options)]) {
    expect([game.position.toNotation(), game.history.current.toNotation(), game.result]).toEqual([
      FOUL,
      FOUL,
      -1,
    ]);
    expect(game.tags).toMatchObject({ ending: 'foul', foul: expect.stringMatching(/g8.*double three/) });
  }
});

test.each([
  [`${FOUL} g8 a9`, /^forbidden: line 1, move 9/],
  [PSQ.replace('9,7', '0,7'), /game 1, move 2: "0,7,1500" is off the board; choose 1,1 to 15,15/],
  [PSQ.replace('9,7', '9,x'), /game 1, move 2: "9,x,1500" is not "column,row,time"/],
  [PSQ.replace('10,10', '10,x'), /After move 2, "10,x,20" is neither/],
  ['(;GM[2];B[f5])', /^wrong-game/],
  ['(;B[hh];W[];B[ii])', /move 3: It is White's turn, and the rules have no pass/],
  ['(;B[hh];AW[ii];W[aa])', /move 2: Set-up stones can come only before/],
  ['(;B[hh];W[ii]', /game 1: The record breaks off/],
  ['(;SZ[40])', /rows must be/],
  ['0,0, 9,5', /move 2: "9,5", counted from the centre, is off/],
  ['0,0, 1', /pairs of x,y/],
  ['h8 i9 jj6', /move 3/],
])('%j is refused', (text, cause) => {
  expect(refusal(() => notations(text, { renju: true }))).toMatch(cause);
});

test.skipIf(!hasPublicData)("the community's files give what is expected of them (public data)", () => {
  const text = (name) => readFileSync(publicData('gomoku/files', name), 'utf8');
  const countLines = (at) => at.variations.reduce((sum, move) => sum + countLines(at.follow(move)), 0) || 1;
  const factsOf = ({ position, history }) => {
    const moves = position.moves().map((move) => position.formatMove(move));
    const { grid, turn } = position.start;
    const stones = (player) =>
      grid
        .toRows()
        .flat()
        .flatMap((cell, square) => (cell === player ? position.formatMove(square) : []));
    return {
      size: grid.rows,
      moveCount: moves.length,
      firstMoves: moves.slice(0, 3),
      lastMove: moves.at(-1),
      five: [null, 'black', 'white'][position.outcome?.winner ?? 0],
      lines: countLines(history.goTo(0)),
      setup: {
        black: stones(1).sort(),
        white: stones(2).sort().reverse(),
        toMove: turn === 1 ? 'black' : 'white',
      },
    };
  };
  for (const [name, { format, openings, furtherGames = [], ...first }] of Object.entries(
    JSON.parse(text('expected.json')),
  )) {
    const options = openings && { rows: first.size, cols: first.size };
    const games = [...readGames(text(name), options)];
    const expected = (openings ?? [first, ...furtherGames]).map(({ gm, ...facts }) => facts);
    expect(games.map(factsOf), name).toMatchObject(expected);
    expect(plain(readGames(writeGames(games, 'sgf'))), name).toEqual(plain(games));
    if (format === 'psq')
      expect(writeGames(games, 'psq').replace(/,.*/, '')).toBe(text(name).replace(/,.*/, ''));
  }
});
