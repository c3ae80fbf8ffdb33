import { readFileSync } from 'node:fs';
import { Board, Replay, Tetris } from '@gridgames/tetris';
import { placements } from '@gridgames/tetris/engine';
import { readFumen, readFumens, replayToFumen, writeFumen } from '@gridgames/tetris/formats';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, pieceTypes, roughBoards } from './engine-support';
import { play } from './support';

const page = (board, piece = null, comment = '') => ({ board, piece, comment });
const PAGES = [
  page(boardOf('ZZ......OO IZZ.TTT.OO I###.T####'), null, 'A comment that is long enough to wrap ~~~ >>>'),
  page(boardOf('LLL.JJJ.SS'), { type: 'I', orientation: 'west', x: 3, y: 1 }, 'パフェ'),
];
const FUMEN = writeFumen(PAGES);

test('what is written is read back', () => {
  const pages = fc.tuple(roughBoards(19), pieceTypes, fc.nat(), fc.string({ unit: 'grapheme' }));
  fc.assert(
    fc.property(fc.array(pages, { minLength: 1, maxLength: 4 }), (parts) => {
      const written = parts.map(([board, type, choice, comment]) =>
        page(board, placements(board, type)[choice % 40]?.piece, comment),
      );
      expect(readFumen(writeFumen(written))).toEqual(written);
    }),
    { numRuns: 50 },
  );
});

test.each([
  ['a URL', `https://fumen.zui.jp/?${FUMEN}`],
  ['a URL with a fragment', `https://harddrop.com/fumen/?${FUMEN.replace('v', 'm')}#english.js`],
  ['a URL with other parameters', `https://example.com/#?lng=en&d=${FUMEN}&page=2`],
  ['an escaped URL', `https://example.com/?d=${encodeURIComponent(FUMEN)}`],
  ['a Markdown link', `[my setup](https://fumen.zui.jp/?${FUMEN})`],
  ['wrapped lines under a title', `\uFEFFMy setup\r\n\r\n ${FUMEN.replaceAll('?', '\r\n')}\r\n`],
  ['a sentence', `Try ${FUMEN.replace('v', 'V')}.`],
  ['a link that shows its address', `[${FUMEN}](https://fumen.zui.jp/?${FUMEN})`],
  ['a page', `<div><a href='http://fumen.zui.jp/?${FUMEN}'>T-Spawn</a> [85.2 %]</div>`],
  ["a table's row", `http://fumen.zui.jp/?${FUMEN},TIJ,1,TIJ;TJI`],
  ['a line with its chance', `${FUMEN}: 85.24% (4296/5040)`],
  ['a line with its chance after a space', `${FUMEN} 85.24 % [4296]`],
  ['a line with words after it', `${FUMEN} is my PCO2 setup, with hold`],
  ['wrapped lines above more text', `${FUMEN.replaceAll('?', '\n')}\nSuccess = 61.19%\nTIJLOSZ`],
])('a fumen is read from %s', (_, text) => {
  expect(readFumen(text)).toEqual(PAGES);
});

test.each([' ', '\n', ';', ',', '\t', ' 12.5%\nhttp://fumen.zui.jp/?', '\n\nNext one: '])(
  'a list of fumens may have %j between them',
  (between) => {
    const second = writeFumen([PAGES[1]]);
    expect(readFumens(FUMEN + between + second)).toEqual([PAGES, [PAGES[1]]]);
    expect(refusal(() => readFumens(FUMEN + between + second.slice(0, -2)))).toMatch(/Fumen 2: .*cut short/);
  },
);

test.each([
  ['', /malformed.*no fumen/],
  [42, /must be text/],
  ['v115@', /empty/],
  ['v105@vhAAgH', /unsupported-version/],
  ['v115@vh!AgH', /cannot contain "!"/],
  [FUMEN.slice(0, -2), /cut short/],
  ['v115@//vhAAgH', /damaged/],
  [`${FUMEN}\n${FUMEN}`, /2 fumens/],
  [`v115@${'A'.repeat(70_000)}`, /too-large/],
])('bad text %# is refused with its cause', (text, cause) => {
  expect(refusal(() => readFumen(text))).toMatch(cause);
});

test('what a fumen cannot hold is refused, not cut', () => {
  const write = (...parts) => refusal(() => writeFumen([PAGES[0], page(...parts)]));
  expect(write(boardOf('#......... '.repeat(24)))).toMatch(/too-large: Page 2/);
  expect(write(Board.empty(), { type: 'T', orientation: 'north', x: 4, y: 22 })).toMatch(/off-board/);
  expect(write(Board.empty(), null, 'é'.repeat(1400))).toMatch(/too-large/);
  expect(write(Board.empty(), null, '#Q=what')).toMatch(/quiz/);
  expect(refusal(() => writeFumen([]))).toMatch(/one or more/);
});

test('a replay has a page for each lock, however the piece came to lock', () => {
  const game = Tetris.create({ seed: 3 });
  const expected = [];
  let { board } = game.state;
  game.subscribe(() => {
    if (game.state.piecesPlaced > expected.length) expected.push(page(board, game.state.lastLock.piece));
    board = game.state.board;
  });
  play(game, 'llld rrrd');
  game.receiveGarbage(2);
  play(game, 'h c d');
  for (let second = 0; second < 40; second++) game.advance(1000);
  expect(expected.length).toBeGreaterThan(4);
  expect(readFumen(replayToFumen(Replay.fromJSON(game.toJSON())))).toEqual([...expected, page(board)]);
});

test('a replay that ends above the page says so', () => {
  const game = Tetris.create({ seed: 1, garbageCap: 30 });
  game.receiveGarbage(30);
  play(game, 'd');
  const last = readFumen(replayToFumen(Replay.fromJSON(game.toJSON()))).at(-1);
  expect([last.board.height, last.comment]).toEqual([23, 'What lies above row 23 is left out.']);
});

test.skipIf(!hasPublicData)('44 fumens are read, and written back (public data)', () => {
  const lines = readFileSync(publicData('tetris', 'fumens-decoded.jsonl'), 'utf8').trim().split('\n');
  const facing = { spawn: 'north', right: 'east', reverse: 'south', left: 'west' };
  expect(lines).toHaveLength(44);
  for (const { fumen, pages } of lines.map((line) => JSON.parse(line))) {
    const expected = pages.map(({ rows, operation: at, comment }) =>
      page(
        boardOf(rows.join(' ').replaceAll('_', '.').replaceAll('X', '#')),
        at && { type: at.type, orientation: facing[at.rotation], x: at.x, y: at.y },
        comment,
      ),
    );
    expect(readFumen(fumen)).toEqual(expected);
    expect(readFumen(writeFumen(expected))).toEqual(expected);
  }
});
