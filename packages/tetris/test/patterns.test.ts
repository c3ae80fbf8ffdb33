import { readFileSync } from 'node:fs';
import { Board, cellsOf, Tetris } from '@gridgames/tetris';
import {
  findPerfectClear,
  perfectClearChance,
  perfectClearFor,
  perfectClearSolutions,
  placements,
} from '@gridgames/tetris/engine';
import { readFumen, solutionsToFumen } from '@gridgames/tetris/formats';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardOf, pieceTypes } from './engine-support';

const OPENER = boardOf('####....## ####...### ####..#### ####...###');
const TWO_ROWS = boardOf('######.... ######....');

describe.skipIf(!hasPublicData)("public data: solution-finder's percent and path", () => {
  test('all 12 cases agree', async () => {
    const cases = JSON.parse(readFileSync(publicData('tetris', 'perfect-clears.json'), 'utf8'));
    expect(cases).toHaveLength(12);
    for (const { rows, pattern, height, hold, solved, total, solutions } of cases) {
      const given = [Board.fromRows(rows), pattern, { height, hold }];
      expect(await perfectClearChance(...given), pattern).toEqual({ solved, total });
      if (solutions !== null) expect(await perfectClearSolutions(...given), pattern).toHaveLength(solutions);
    }
  });
});

/** Every tiling that a queue can build, by trying everything. `rows` are the starting rows that are left. */
function slowTilings(board, rows, queue, options, tiles = []) {
  if (rows.length === 0) return [tiles.toSorted().join(';')];
  return queue.slice(0, options.hold ? 2 : 1).flatMap((type, index) =>
    placements(board, type, { rotation: options.rotation }).flatMap(({ piece }) => {
      if (cellsOf(piece).some(({ y }) => y >= rows.length)) return [];
      const { board: next, cleared } = board.lock(piece);
      const tile =
        type +
        cellsOf(piece)
          .map(({ x, y }) => `${x},${rows[y]}`)
          .sort();
      return slowTilings(
        next,
        rows.filter((_, y) => !cleared.includes(y)),
        queue.toSpliced(index, 1),
        options,
        [...tiles, tile],
      );
    }),
  );
}

test('chances and solutions agree with trying everything', async () => {
  const boards = fc.constantFrom(
    boardOf('######.... ######.... ######....'),
    boardOf('##....#### ###..##### ###...#### ###...####'),
    boardOf('...####### ..######## ...####### ....######'),
    boardOf('...####### ########## ....###### .....#####'),
  );
  const queues = fc.uniqueArray(fc.string({ unit: pieceTypes, minLength: 4, maxLength: 4 }), {
    minLength: 8,
  });
  const rules = fc.record({ hold: fc.boolean(), rotation: fc.constantFrom('srs', 'srs+') });
  let found = 0;
  await fc.assert(
    fc.asyncProperty(boards, queues, rules, async (board, all, options) => {
      const cut = [...new Set(all.map((queue) => queue.slice(0, options.hold ? 4 : 3)))];
      const tilings = cut.map((queue) => slowTilings(board, [...board.stack.keys()], [...queue], options));
      const given = [board, all.join(';'), { ...options, height: board.height, worker: false }];
      expect(await perfectClearChance(...given)).toEqual({
        solved: tilings.filter(({ length }) => length > 0).length,
        total: cut.length,
      });
      expect(await perfectClearSolutions(...given)).toHaveLength(new Set(tilings.flat()).size);
      found += tilings.flat().length;
    }),
    { numRuns: 60 },
  );
  expect(found).toBeGreaterThan(100);
});

test.each([
  ['*p4', 210],
  ['[SZ],O,*', 14],
  [' [ s z ] o\t* ', 14],
  ['[IOT]p2', 6],
  ['T,[^T]p2', 30],
  ['[szo]!', 6],
  ['*,*p2', 294],
  ['OOT; O,O,[TI]\r\nooj\n', 3],
])('the pattern %j has %i queues for two pieces', async (pattern, total) => {
  expect(await perfectClearChance(TWO_ROWS, pattern, { height: 2 })).toMatchObject({ total });
});

test.each([
  ['[]*', 'malformed', 'has no piece'],
  ['[^IOTLJSZ]*', 'malformed', 'has no piece'],
  ['[TT]*', 'malformed', 'twice'],
  ['[TX]*', 'malformed', 'only the letters'],
  ['[SZ]p3', 'malformed', 'from 1 to 2'],
  ['*p0', 'malformed', 'from 1 to 7'],
  ['* p4', 'malformed', 'right after a set'],
  ['[SZ', 'malformed', 'whole set'],
  ['TT;TTT', 'malformed', 'equally long'],
  ['TIO', 'invalid-options', 'takes 10 pieces, and the pattern has 3'],
  [['T'], 'invalid-options', 'must be text'],
  ['*!,*!', 'too-large', '4,233,600 queues'],
])('the pattern %j is refused', async (pattern, code, text) => {
  await expect(perfectClearChance(Board.empty(), pattern)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(text),
  });
});

test('exactly the height is cleared, and one that cannot be is refused', async () => {
  expect(findPerfectClear(TWO_ROWS, 'JJSSSSS', { hold: false })).toHaveLength(2);
  expect(await perfectClearChance(TWO_ROWS, 'JJSSSSS', { hold: false })).toEqual({ solved: 0, total: 1 });
  await expect(perfectClearChance(TWO_ROWS, '*!', { height: 3 })).rejects.toThrow('18 empty cells');
  await expect(perfectClearSolutions(TWO_ROWS, '*!', { height: 1 })).rejects.toThrow('2 rows high');
});

test('more queues than one search holds add up', async () => {
  const board = boardOf('######.... ######.... ######.... ######....');
  const parts = await Promise.all([...'IOTLJSZ'].map((first) => perfectClearChance(board, `${first}****`)));
  expect(await perfectClearChance(board, '*****')).toEqual({
    solved: parts.reduce((sum, { solved }) => sum + solved, 0),
    total: 16_807,
  });
});

test('a long search reports progress, can be aborted, and gives up when its nodes are spent', async () => {
  const controller = new AbortController();
  const onProgress = ({ total }) => controller.abort(new Error(`of ${total}`));
  await expect(
    perfectClearSolutions(Board.empty(), '*!,*p2,ST', { signal: controller.signal, onProgress }),
  ).rejects.toThrow('of 211680');
  await expect(perfectClearChance(Board.empty(), '*!,TIOL', { nodes: 1000 })).rejects.toMatchObject({
    code: 'too-large',
  });
  expect(await perfectClearChance(OPENER, '*p4')).toEqual({ solved: 514, total: 840 });
});

test('solutions become a fumen of full rows, a page each', async () => {
  const pages = readFumen(solutionsToFumen(OPENER, await perfectClearSolutions(OPENER, '*p4')));
  expect(new Set(pages.map(({ board }) => board.toString())).size).toBe(18);
  for (const { board } of pages) expect(board.stack).toEqual([1023, 1023, 1023, 1023]);
});

test("a running game's perfect clear uses its hold, unless that is spent", async () => {
  const game = Tetris.create({ board: boardOf('######....'), queue: 'SSSSSS', hold: 'I', previews: 3 });
  expect(await perfectClearFor(game.state)).toMatchObject([{ piece: { type: 'I' } }]);
  expect(await perfectClearFor({ ...game.state, canHold: false }, { height: 1 })).toBeNull();
});
