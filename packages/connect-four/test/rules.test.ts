import { ConnectFour, createRandom } from '@gridgames/connect-four';
import { perft } from '@gridgames/core/testing';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function windows({ rows, cols, connect }) {
  return [...Array(rows * cols).keys()]
    .flatMap((index) =>
      DIRECTIONS.map(([down, right]) =>
        [...Array(connect).keys()].map((step) => [
          Math.floor(index / cols) + step * down,
          (index % cols) + step * right,
        ]),
      ),
    )
    .filter((cells) => cells.every(([row, col]) => row < rows && col >= 0 && col < cols));
}

/** The numbers of distinct positions after 0, 1, 2… moves. */
function census(start, depth) {
  const counts = [];
  for (let level = [start]; level.length > 0; ) {
    if (counts.push(level.length) > depth) break;
    const next = level.flatMap((game) => game.legalMoves().map((col) => game.play(col)));
    level = [...new Map(next.map((game) => [game.toString(), game])).values()];
  }
  return counts;
}

test('perft matches the known counts', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((depth) => perft(ConnectFour.create(), depth))).toEqual([
    7, 49, 343, 2401, 16807, 117649, 823536, 5673234,
  ]);
});

test('distinct positions match OEIS A212693', () => {
  expect(census(ConnectFour.create(), 7)).toEqual([1, 7, 49, 238, 1120, 4263, 16422, 54859]);
});

test.each([
  [3, 3, 3, 694],
  [4, 4, 3, 41750],
])('%ix%i with %i in a row has %i positions', (cols, rows, connect, total) => {
  expect(census(ConnectFour.create({ rows, cols, connect }), Infinity).reduce((a, b) => a + b)).toBe(total);
});

test('7x6 has 69 lines, and each of them wins', () => {
  const lines = windows({ rows: 6, cols: 7, connect: 4 });
  expect(lines).toHaveLength(69);
  for (const line of lines) {
    // The line without its first disc, on supports in a pattern that has no line of its own.
    const rows = Array.from({ length: 6 }, () => Array(7).fill(null));
    for (const [top, col] of line)
      for (let row = top; row < 6; row++) rows[row][col] = 1 + ((col + (row >> 1)) % 2);
    for (const [row, col] of line) rows[row][col] = 1;
    const cells = line.map(([row, col]) => ({ row, col }));
    expect(ConnectFour.fromRows(rows, 2).winningCells()).toEqual(expect.arrayContaining(cells));
  }
});

test('on any board, a game ends when and as a slow referee says', () => {
  const side = fc.integer({ min: 1, max: 10 });
  fc.assert(
    fc.property(
      fc.record(
        { rows: side, cols: side, connect: fc.integer({ min: 1, max: 6 }) },
        { noNullPrototype: true },
      ),
      fc.nat(),
      (options, seed) => {
        const random = createRandom(seed);
        const lines = windows(options);
        const rows = Array.from({ length: options.rows }, () => Array(options.cols).fill(null));
        let game = ConnectFour.create(options);
        for (let player = 1; !game.outcome; player = 3 - player) {
          expect(game.legalMoves()).toEqual([...rows[0].keys()].filter((col) => !rows[0][col]));
          const col = random.pick(game.legalMoves());
          const row = rows.findLastIndex((cells) => !cells[col]);
          rows[row][col] = player;
          game = game.play(col);
          const won = lines.filter((line) => line.every(([r, c]) => rows[r][c] === player));
          const draw = rows[0].includes(null) ? null : { kind: 'draw' };
          expect(game.outcome).toEqual(won.length > 0 ? { kind: 'win', winner: player } : draw);
          expect(game.lastPlaced).toEqual({ row, col });
          expect(
            game
              .winningCells()
              .map((cell) => `${cell.row},${cell.col}`)
              .sort(),
          ).toEqual([...new Set(won.flat().map(String))].sort());
        }
        expect(game.grid.toRows()).toEqual(rows);
      },
    ),
  );
});

test('two discs, a gap and two more on a diagonal do not win', () => {
  const rows = ['.......', '....1..', '...12..', '...11..', '.1122..', '12211..'];
  expect(
    ConnectFour.fromRows(
      rows.map((row) => [...row].map((cell) => Number(cell) || null)),
      1,
    ).outcome,
  ).toBeNull();
});

test('a longer line wins, and so does the last disc', () => {
  expect(ConnectFour.fromNotation('112244553').winningCells()).toHaveLength(5);
  expect(ConnectFour.fromNotation('132', { rows: 1, cols: 3, connect: 2 }).outcome).toEqual({
    kind: 'win',
    winner: 1,
  });
});

test('a full column is refused, and the others stay open', () => {
  const game = ConnectFour.fromNotation('111111');
  expect(game.legalMoves()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(refusal(() => game.play(0))).toBe('column-full: Column 1 is full.');
  expect([game.isColumnFull(0), game.isColumnEmpty(0), game.landingRow(0)]).toEqual([true, false, null]);
  expect([game.isColumnFull(1), game.isColumnEmpty(1), game.landingRow(1)]).toEqual([false, true, 5]);
  expect(refusal(() => game.landingRow(7))).toMatch(/^off-board/);
});

test('a floating disc, or a line for both, is no board', () => {
  expect(
    refusal(() =>
      ConnectFour.fromRows(
        [
          [null, 1],
          [2, null],
        ],
        1,
      ),
    ),
  ).toBe('invalid-board: The disc in row 1, column 2 has nothing under it.');
  expect(
    refusal(() =>
      ConnectFour.fromRows(
        [
          [1, 1],
          [2, 2],
        ],
        1,
        { connect: 2 },
      ),
    ),
  ).toMatch(/Both players/);
});

test('the diagram has a line a row', () => {
  const game = ConnectFour.fromNotation('345', { rows: 2 });
  expect(game.toString()).toBe('0 0 0 0 0 0 0\n0 0 R Y R 0 0');
  expect(game.toString({ 1: { name: 'green', symbol: 'G' }, 2: { name: 'blue', symbol: 'B' } })).toMatch(
    /0 0 G B G 0 0$/,
  );
});
