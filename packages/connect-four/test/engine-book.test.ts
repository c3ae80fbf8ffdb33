import { ConnectFour } from '@gridgames/connect-four';
import { createEngine } from '@gridgames/connect-four/engine';
import { expect, test } from 'vitest';
import { randomGame, scoresOf } from './engine-oracle';

const withBook = createEngine({ worker: false });
const withoutBook = createEngine({ worker: false, book: false });

test('the first player wins from the centre alone, with the last disc but one', async () => {
  const moves = await withBook.analyze(ConnectFour.create());
  expect(Object.values(scoresOf(moves))).toEqual([-2, -1, 0, 1, 0, -1, -2]);
  expect(moves[0]).toMatchObject({ move: 3, result: 'win', exact: true, pliesToEnd: 41, nodes: 0 });
});

test('up to 7 discs, every move is exact with no search, and the best has the score of the move before', async () => {
  for (let seed = 0; seed < 300; seed++) {
    const played = randomGame(7, seed).moves();
    let game = ConnectFour.create();
    let expected = 1;
    for (const next of [...played, null]) {
      const moves = await withBook.analyze(game, { timeMs: 0 });
      expect(moves.map(({ exact, nodes }) => exact && nodes)).toEqual(game.legalMoves().map(() => 0));
      expect(moves[0].score).toBe(expected);
      if (next === null) break;
      expected = 0 - scoresOf(moves)[next];
      game = game.play(next);
    }
  }
});

test('a sample of the book agrees with the search', async () => {
  for (let seed = 0; seed < 15; seed++) {
    const game = randomGame(8, seed);
    const truth = await withoutBook.solve(game);
    const before = ConnectFour.fromNotation(game.toNotation().slice(0, 7));
    expect(scoresOf(await withBook.analyze(before))[game.moves()[7]]).toBe(0 - truth.score);

    const best = await withBook.solve(game);
    expect(best.score).toBe(truth.score);
    const next = game.play(best.move);
    if (!next.outcome) expect((await withoutBook.solve(next)).score).toBe(0 - truth.score);
  }
});

test('a line from the book ends with the game', async () => {
  const game = ConnectFour.fromNotation('4455');
  const { line, pliesToEnd } = await withBook.solve(game);
  expect([line.length, pliesToEnd]).toEqual([3, 3]);
  expect(line.reduce((position, move) => position.play(move), game).outcome).toEqual({
    kind: 'win',
    winner: 1,
  });
});

test('the book holds when yellow moved first', async () => {
  const game = ConnectFour.fromNotation('44453');
  const swapped = game.grid.toRows().map((row) => row.map((disc) => disc && 3 - disc));
  expect(await withBook.analyze(ConnectFour.fromRows(swapped, 1))).toEqual(await withBook.analyze(game));
});

test.each([
  ['the side with more discs is to move', '.......', '..11..2', 1],
  ['one side has all the discs', '.......', '..11...', 1],
  ['the counts are even, but no order of play fits', '..22.2.', '..11.1.', 2],
])('a board gets its own score when %s', async (_, second, bottom, turn) => {
  const rows = [...Array(4).fill('.......'), second, bottom].map((row) =>
    [...row].map((disc) => Number(disc) || null),
  );
  const game = ConnectFour.fromRows(rows, turn);
  const [best, truth] = [await withBook.solve(game), await withoutBook.solve(game)];
  expect(best.score).toBe(truth.score);
});

test('a limit on depth leaves the book shut', async () => {
  expect(await withBook.search(ConnectFour.create(), { depth: 3 })).toMatchObject({
    depth: 3,
    exact: false,
    result: null,
  });
});
