// The pictures are rendered by resvg, which refuses any file that is not well-formed XML, and judged by their pixels.
import { ConnectFour } from '@gridgames/connect-four';
import { toSvg as connectFourSvg } from '@gridgames/connect-four/svg';
import { Othello } from '@gridgames/othello';
import { toSvg as othelloSvg } from '@gridgames/othello/svg';
import { Board, Tetris } from '@gridgames/tetris';
import { toSvg as tetrisSvg } from '@gridgames/tetris/svg';
import { TicTacToe } from '@gridgames/tictactoe';
import { toSvg as ticTacToeSvg } from '@gridgames/tictactoe/svg';
import { refusal } from '@gridgames/tooling/refusal';
import { Resvg } from '@resvg/resvg-js';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const PINK = '#ff00ff';
const render = (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render();
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);

/** Which of the equal cells of a picture without coordinates are pink at their middle, or `offset` cells right of it. */
function pinkCells(svg, { rows, cols }, offset = 0) {
  const { pixels, width, height } = render(svg);
  // The rim is equally wide all round.
  const [, , units] = svg.match(/viewBox="([^"]*)/)[1].split(' ');
  const side = (100 * width) / units;
  const rim = (width - cols * side) / 2;
  expect(Math.abs(height - 2 * rim - rows * side)).toBeLessThan(1.5);
  return [...Array(rows * cols).keys()].filter((cell) => {
    const x = Math.round(rim + ((cell % cols) + 0.5 + offset) * side);
    const y = Math.round(rim + (Math.floor(cell / cols) + 0.5) * side);
    const [red, green, blue] = pixels.subarray(4 * (y * width + x));
    return red > 240 && green < 200 && blue > 240;
  });
}

const GOMOKU = { rows: 9, cols: 11, connect: 5 };
const WON = [
  [connectFourSvg, ConnectFour.fromNotation('45566767177')],
  [ticTacToeSvg, TicTacToe.fromNotation('b2 a2 a1 c1 c3')],
  [ticTacToeSvg, TicTacToe.fromNotation('b2 a9 c2 b9 e2 c9 f2 e9 d3 f9 d4 g9 d5 i9 d6 j9 d2', GOMOKU)],
];

test.each(WON)('the winning line and the last move are on their cells (%#)', (toSvg, game) => {
  const numberOf = ({ row, col }) => row * game.grid.cols + col;
  const won = toSvg(game, { coordinates: false, lastMove: false, colors: { win: PINK } });
  expect(pinkCells(won, game.grid, game.grid.rows === 3 ? 0.17 : 0)).toEqual(
    game
      .winningCells()
      .map(numberOf)
      .sort((a, b) => a - b),
  );
  const last = toSvg(game, { coordinates: false, colors: { last: PINK } });
  expect(pinkCells(last, game.grid, game.grid.rows === 3 ? 0.43 : 0)).toEqual([numberOf(game.lastPlaced)]);
});

test.each([
  [connectFourSvg, ConnectFour.fromNotation('4453')],
  [othelloSvg, Othello.fromNotation('f5d6c3')],
  [ticTacToeSvg, TicTacToe.fromNotation('b2 a1 k9', GOMOKU)],
])("each player's pieces are on their cells (%#)", (toSvg, game) => {
  const cells = game.grid.toRows().flat();
  for (const [player, name] of [
    [1, 'first'],
    [2, 'second'],
  ]) {
    const svg = toSvg(game, { coordinates: false, lastMove: false, colors: { [name]: PINK } });
    expect(pinkCells(svg, game.grid)).toEqual([...cells.keys()].filter((cell) => cells[cell] === player));
  }
});

test('a mark on a column is where its disc would land, and a pass has none', () => {
  const game = ConnectFour.fromNotation('44');
  const svg = connectFourSvg(game, { coordinates: false, marks: [[3, PINK], [{ row: 0, col: 0 }, PINK], 6] });
  expect(pinkCells(svg, game.grid, 0.42)).toEqual([0, 24]);
  expect(othelloSvg(Othello.create(), { marks: ['pass'], labels: [['pass', 0]] })).toBe(
    othelloSvg(Othello.create()),
  );
});

test('coordinates are the names of moves', () => {
  expect(textsOf(connectFourSvg(ConnectFour.create({ cols: 11 }))).join(' ')).toBe('1 2 3 4 5 6 7 8 9 10 11');
  expect(
    textsOf(othelloSvg(Othello.create({ size: 4 })))
      .sort()
      .join(''),
  ).toBe('1234abcd');
  expect(textsOf(tetrisSvg(Board.empty(), { coordinates: false }))).toEqual([]);
});

test('a Tetris picture has the stack, the falling piece, and the last piece where the clear left it', () => {
  const board = Board.fromRows(['T.........', 'JJ.......T']);
  expect(
    pinkCells(tetrisSvg(board, { coordinates: false, rows: 2, colors: { T: PINK } }), { rows: 2, cols: 10 }),
  ).toEqual([0, 19]);
  const piece = { type: 'I', orientation: 'east', x: 9, y: 2 };
  const scene = { ...Board.fromRows(['#########.']).lock(piece), lastLock: { piece, cleared: [0] } };
  const svg = tetrisSvg(scene, { coordinates: false, rows: 3, colors: { last: PINK } });
  expect(pinkCells(svg, { rows: 3, cols: 10 }, 0.43)).toEqual([9, 19, 29]);
  const falling = tetrisSvg({ board, piece }, { coordinates: false, colors: { I: PINK } });
  expect(pinkCells(falling, { rows: 4, cols: 10 })).toEqual([9, 19, 29, 39]);
  expect(textsOf(tetrisSvg(Tetris.create({ seed: 1, level: 7 }).state)).join()).toMatch(
    /NEXT,SCORE,0,LINES,0,LEVEL,7$/,
  );
});

const ALL = [
  [connectFourSvg, ConnectFour.create(), 0],
  [othelloSvg, Othello.create(), 0],
  [ticTacToeSvg, TicTacToe.create(), 0],
  [tetrisSvg, Board.empty(), { x: 0, y: 0 }],
];

test.each(ALL)('a label stays text, whatever it is (%#)', (toSvg, game, place) => {
  const draw = (text) => toSvg(game, { size: 20, coordinates: false, labels: new Map([[place, text]]) });
  expect(textsOf(draw('<script>"&'))).toEqual(['&lt;script&gt;&quot;&amp;']);
  const texts = fc.string({
    unit: fc.constantFrom(...'<>&"\'/a;]\0\x1b\n\uFFFF🔴', '\uD800', '</text>', '<!--'),
  });
  fc.assert(
    fc.property(texts, (text) => {
      expect(draw(text).split('<')).toHaveLength(draw('x').split('<').length);
      expect(render(draw(text)).width).toBe(20);
    }),
    { numRuns: 30 },
  );
});

test.each(ALL)('a bad option or position is refused (%#)', (toSvg, game, place) => {
  for (const options of [
    { size: 0 },
    { size: '400' },
    { coordinates: 'no' },
    { colours: {} },
    { colors: { board: '"/><script>' } },
    { colors: { board: 'url(picture.svg)' } },
    { marks: [[place, 7]] },
    { marks: place },
    { labels: { 0: 'a' } },
    { labels: [[place, null]] },
  ]) {
    expect(refusal(() => toSvg(game, options))).toMatch(/^invalid-options/);
  }
  for (const mark of [999, null, { row: 99, col: 0, x: 99, y: 0 }]) {
    expect(refusal(() => toSvg(game, { marks: [mark] }))).toMatch(/^off-board/);
  }
  for (const [, other] of ALL) if (other !== game) expect(refusal(() => toSvg(other))).toBeTruthy();
});
