import { Board, Tetris } from '@gridgames/tetris';
import { actionsFor, findPerfectClear, placements } from '@gridgames/tetris/engine';
import { refusal } from '@gridgames/tooling/refusal';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, ordersOf, pieceTypes, tapAll } from './engine-support';

const OPENER = boardOf('####....## ####...### ####..#### ####...###');

function clears(board, queue, solution) {
  const game = Tetris.create({ board, queue, seed: 1 });
  for (const placement of solution) tapAll(game, actionsFor(game.state, placement));
  return game.state.lastLock.perfect;
}

test('the perfect clear opener is solved for 514 of the 840 orders, as solution-finder says', () => {
  const solved = ordersOf([...'IOTLJSZ'], 4).filter((queue) => {
    const solution = findPerfectClear(OPENER, queue);
    if (solution) expect(clears(OPENER, queue, solution)).toBe(true);
    return solution;
  });
  expect(solved).toHaveLength(514);
});

test('it agrees with trying everything, with and without hold', () => {
  const canClear = (board, rows, queue, hold) =>
    queue.slice(0, hold ? 2 : 1).some((type, index) =>
      placements(board, type).some(({ piece }) => {
        const { board: next, cleared } = board.lock(piece);
        const left = rows - cleared.length;
        return next.height <= left && (left === 0 || canClear(next, left, queue.toSpliced(index, 1), hold));
      }),
    );
  const boards = fc.constantFrom(
    boardOf('######.... ######.... ######....'),
    boardOf('##....#### ###..##### ####.####. ###...###.'),
    boardOf('..######.. ..######.. ..######.. ..######..'),
    boardOf('...####### ..######## ...####### ....######'),
  );
  const answers = new Set();
  fc.assert(
    fc.property(
      boards,
      fc.array(pieceTypes, { minLength: 3, maxLength: 5 }),
      fc.boolean(),
      (board, queue, hold) => {
        const found = findPerfectClear(board, queue, { hold, height: board.height }) !== null;
        expect(found).toBe(canClear(board, board.height, queue, hold));
        answers.add(found);
      },
    ),
    { numRuns: 150 },
  );
  expect(answers.size).toBe(2);
});

test('an empty board takes five pieces where it can, and else ten', () => {
  expect(findPerfectClear(Board.empty(), [...'OOOOOOOOOO'])).toHaveLength(5);
  const queue = [...'TIOLJSZLOJT'];
  const solution = findPerfectClear(Board.empty(), queue);
  expect(solution).toHaveLength(10);
  expect(clears(Board.empty(), queue, solution)).toBe(true);
  expect(findPerfectClear(Board.empty(), queue, { height: 3 })).toBeNull();
  expect(findPerfectClear(Board.empty(), [])).toBeNull();
});

test('a held piece may be played last', () => {
  // The L uncovers the well.
  const board = boardOf(`#######... #######.## ${'#########. '.repeat(4)}`);
  expect(findPerfectClear(board, [...'IL']).map(({ piece }) => piece.type)).toEqual(['L', 'I']);
  expect(findPerfectClear(board, [...'IL'], { hold: false })).toBeNull();
  expect(findPerfectClear(board, [...'IL'], { height: 4 })).toBeNull();
});

test('a search that runs out of nodes says so, rather than that there is no clear', () => {
  expect(refusal(() => findPerfectClear(Board.empty(), [...'TIOLJSZLOJT'], { nodes: 5 }))).toMatch(
    /too-large/,
  );
  expect(refusal(() => findPerfectClear(OPENER, ['T'], { height: 21 }))).toMatch(/height must be/);
});
