import { findLines, Grid, linesThrough } from '@gridgames/core';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const boards = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }))
  .chain(([rows, cols]) => {
    const row = fc.array(fc.constantFrom(null, 0, 'a', 'a'), { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });

/** Tries every start, direction and length, and keeps the runs that cannot be made longer. */
function slowLines(rows, minLength) {
  const found = [];
  for (const [row, cells] of rows.entries()) {
    for (const [col, value] of cells.entries()) {
      for (const [down, right] of [
        [0, 1],
        [1, 0],
        [1, 1],
        [1, -1],
      ]) {
        const same = (step) => value !== null && rows[row + step * down]?.[col + step * right] === value;
        for (let length = minLength; length <= 7; length++) {
          const steps = [...Array(length).keys()];
          if (!steps.every(same) || same(-1) || same(length)) continue;
          found.push({
            value,
            cells: steps.map((step) => ({ row: row + step * down, col: col + step * right })),
          });
        }
      }
    }
  }
  return found;
}

test('lines are the whole runs that a slow search finds', () => {
  fc.assert(
    fc.property(boards, fc.integer({ min: 1, max: 4 }), fc.nat(), fc.nat(), (rows, minLength, r, c) => {
      const grid = Grid.fromRows(rows);
      const lines = slowLines(rows, minLength);
      expect(findLines(grid, minLength)).toEqual(lines);
      const cell = { row: r % grid.rows, col: c % grid.cols };
      const through = lines.filter((line) =>
        line.cells.some(({ row, col }) => row === cell.row && col === cell.col),
      );
      expect(linesThrough(grid, cell, minLength)).toHaveLength(through.length);
      expect(linesThrough(grid, cell, minLength)).toEqual(expect.arrayContaining(through));
    }),
  );
});

test('`with` changes one cell of a copy, and the counts follow', () => {
  fc.assert(
    fc.property(boards, fc.nat(), fc.nat(), fc.constantFrom(null, 0, 'b'), (rows, r, c, value) => {
      const grid = Grid.fromRows(rows);
      const changed = grid.with(r % grid.rows, c % grid.cols, value);
      expect(grid.toRows()).toEqual(rows);
      const expected = structuredClone(rows);
      expected[r % grid.rows][c % grid.cols] = value;
      expect(changed.toRows()).toEqual(expected);
      const cells = expected.flat();
      expect(changed.count(value)).toBe(cells.filter((cell) => cell === value).length);
      expect(changed.isFull).toBe(!cells.includes(null));
      expect(changed.isEmpty).toBe(cells.every((cell) => cell === null));
    }),
  );
});

test('a grid shares no array with its caller', () => {
  const rows = [[1, null]];
  const grid = Grid.fromRows(rows);
  rows[0][0] = 2;
  grid.toRows()[0][1] = 2;
  expect(grid.toRows()).toEqual([[1, null]]);
});

test.each([
  [0, 3],
  [2, 0],
  [-1, 0],
  [0.5, 0],
  ['1', 0],
  [0, Number.NaN],
])('(%s, %s) is no cell of a 2x3 grid', (row, col) => {
  const grid = Grid.empty(2, 3);
  expect(grid.contains(row, col)).toBe(false);
  expect(refusal(() => grid.at(row, col))).toMatch(/^off-board/);
  expect(refusal(() => grid.with(row, col, 1))).toMatch(/^off-board/);
});

test('bad sizes and ragged rows are refused', () => {
  expect(refusal(() => Grid.empty(0, 3))).toMatch(/^invalid-options: rows/);
  expect(refusal(() => Grid.empty(3, 1e9))).toMatch(/^invalid-options: cols/);
  expect(refusal(() => Grid.fromRows([[1, 1], [1]]))).toMatch(/^invalid-board: Row 2 must have 2 cells/);
  for (const rows of [null, [], [[]], ['ab'], [[undefined]], Array(1e9)]) {
    expect(refusal(() => Grid.fromRows(rows))).toMatch(/^invalid-board/);
  }
});
