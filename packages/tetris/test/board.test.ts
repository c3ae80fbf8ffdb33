import { readFileSync } from 'node:fs';
import { Board, cellsOf, ORIENTATIONS, PIECE_COLORS, PIECE_TYPES } from '@gridgames/tetris';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { describe, expect, test } from 'vitest';

const sortedCells = (piece) =>
  cellsOf(piece)
    .map(({ x, y }) => [x, y])
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);

describe.skipIf(!hasPublicData)("public data: solution-finder's and teto's rotations", () => {
  test.each([
    ['srs', 'rotations.jsonl', 1500],
    ['srs+', 'rotations-srs-plus.jsonl', 1200],
  ])('under %s, every turn gives the same place, cells and kick', (system, file, count) => {
    const lines = readFileSync(publicData('tetris', file), 'utf8').trim().split('\n');
    expect(lines).toHaveLength(count);
    for (const line of lines) {
      const { rows, piece: type, from, turn, to, cells, kick } = JSON.parse(line);
      const pieceAt = ({ x, y, rotation }) => ({ type, orientation: rotation, x, y });
      const turned = Board.fromRows(rows).rotate(pieceAt(from), turn, system);
      expect(turned, line).toEqual(to && { piece: pieceAt(to), kick });
      expect(sortedCells(turned?.piece ?? pieceAt(from)), line).toEqual(cells);
    }
  });
});

describe('pieces', () => {
  test.each([
    ['I', '...IIII...'],
    ['O', '....OO....\n....OO....'],
    ['T', '....T.....\n...TTT....'],
    ['L', '.....L....\n...LLL....'],
    ['J', '...J......\n...JJJ....'],
    ['S', '....SS....\n...SS.....'],
    ['Z', '...ZZ.....\n....ZZ....'],
  ])('%s has its shape', (type, picture) => {
    expect(Board.empty().lock({ type, orientation: 'north', x: 4, y: 0 }).board.toString()).toBe(picture);
  });

  test('each cell has a colour of its own', () => {
    expect(Object.keys(PIECE_COLORS)).toEqual([...PIECE_TYPES, 'G']);
    expect(new Set(Object.values(PIECE_COLORS)).size).toBe(8);
  });

  test('an O turns without moving its cells, however tightly it is held', () => {
    const board = Board.fromRows(['####.#####', '####..####', '####..####']);
    let piece = { type: 'O', orientation: 'north', x: 4, y: 0 };
    const cells = sortedCells(piece);
    for (const orientation of [...ORIENTATIONS.slice(1), 'north']) {
      piece = board.rotate(piece, 'cw').piece;
      expect([piece.orientation, sortedCells(piece)]).toEqual([orientation, cells]);
    }
  });
});

describe('a board', () => {
  const flatI = { type: 'I', orientation: 'north', x: 4, y: 19 };

  test('reads rows top first, in any letter case and with spaces or line ends around them', () => {
    const board = Board.fromRows(['..........', ' t........z\r', '#Gg.IOLJS.']);
    expect(board.toRows()).toEqual(['T........Z', 'GGG.IOLJS.']);
    expect([board.at(0, 1), board.at(0, 0), board.at(3, 0), board.at(9, 39)]).toEqual(['T', 'G', null, null]);
    expect([board.height, board.isEmpty, board.stack]).toEqual([2, false, [0b0111110111, 0b1000000001]]);
    expect(Board.fromRows(JSON.parse(JSON.stringify(board)))).toEqual(board);
  });

  test('shows its lowest 20 rows as a grid, top row first', () => {
    const grid = Board.fromRows(['Z.........', 'S.........', ...Array(19).fill('.........L')]).toGrid();
    expect([grid.rows, grid.cols, grid.at(0, 0), grid.at(19, 9), grid.count('Z')]).toEqual([
      20,
      10,
      'S',
      'L',
      0,
    ]);
  });

  test('counts the walls, the floor and the ceiling as filled', () => {
    const board = Board.empty();
    const fitsAt = (dx, dy) => board.shift(flatI, dx, dy) !== null;
    expect([fitsAt(-3, 0), fitsAt(3, 0), fitsAt(0, -19), fitsAt(0, 20)]).toEqual([true, true, true, true]);
    expect([fitsAt(-4, 0), fitsAt(4, 0), fitsAt(0, -20), fitsAt(0, 21)]).toEqual([
      false,
      false,
      false,
      false,
    ]);
    expect(board.fits({ ...flatI, x: 36 })).toBe(false);
  });

  test('drops a piece to the first thing in its way, from above or below an overhang', () => {
    const board = Board.fromRows(['...#......', '..........', '..........']);
    expect([board.drop(flatI).y, board.drop({ ...flatI, y: 1 }).y]).toEqual([3, 0]);
  });

  test('clears rows that are apart, moves the rest down whole, and is itself unchanged', () => {
    const rows = ['T.........', 'JJJJJJJJJ.', '.SSSSSSSS.', 'LLLLLLLLL.', 'ZZ.ZZZZZZ.'];
    const before = Board.fromRows(rows);
    const { board, cleared } = before.lock({ type: 'I', orientation: 'east', x: 9, y: 2 });
    expect(cleared).toEqual([1, 3]);
    expect(board.toRows()).toEqual(['T.........', '.SSSSSSSSI', 'ZZ.ZZZZZZI']);
    expect(before.toRows()).toEqual(rows);
  });
});
