import { createRequire } from 'node:module';
import { Othello } from '@gridgames/othello';
import { createEngine } from '@gridgames/othello/engine';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { afterLine, expectSolved, played, strewn } from './engine-helpers';

const engine = createEngine({ worker: false, memoryMb: 1 });
const scoreAt = async (game, depth) => (await engine.search(game, { depth })).score;

describe('a search to a depth', () => {
  test.each([6, 8, 10])('on size %i is the minimax of the searches one ply shallower', async (size) => {
    await fc.assert(
      fc.asyncProperty(
        fc.nat(),
        fc.integer({ min: 14, max: size * size - 6 }),
        fc.integer({ min: 2, max: 5 }),
        async (seed, empties, depth) => {
          const game = played(seed, empties, size);
          const ranked = await engine.analyze(game, { depth });
          for (const { move, score } of ranked) {
            const next = game.play(move);
            if (!next.outcome)
              expect(score).toBeCloseTo(-(await scoreAt(next, move === 'pass' ? depth : depth - 1)), 1);
          }
          expect(await scoreAt(game, depth)).toBe(ranked[0].score);
        },
      ),
      { numRuns: size === 8 ? 40 : 10 },
    );
  });

  test.each([6, 8, 16])(
    'on size %i has a legal line of that many discs, which leads to its score',
    async (size) => {
      for (let seed = 0; seed < 20; seed++) {
        const game = (seed % 2 ? played : strewn)(seed, 20, size);
        for (const { line, move, depth, nodes, score } of await engine.analyze(game, { depth: 4 })) {
          expect(line[0]).toBe(move);
          expect(nodes).toBeGreaterThan(0);
          if (afterLine(game, line).outcome) continue;
          expect([depth, line.filter((step) => step !== 'pass').length]).toEqual([4, 4]);
          const last = afterLine(
            game,
            line.slice(
              0,
              line.findLastIndex((step) => step !== 'pass'),
            ),
          );
          expect(await scoreAt(last, 1)).toBeCloseTo(last.turn === game.turn ? score : -score, 1);
        }
      }
    },
  );

  test('is exact once twice that many squares are empty', async () => {
    expect(await engine.search(played(1, 11), { depth: 5 })).toMatchObject({
      exact: false,
      result: null,
      depth: 5,
      pliesToEnd: null,
    });
    expect(await engine.search(played(1, 10), { depth: 5 })).toMatchObject({ exact: true, depth: 10 });
  });

  test('scores a board as it does its mirror images, and with the colours exchanged', async () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = (seed % 2 ? played : strewn)(seed, 12 + 2 * seed);
      const rows = game.grid.toRows();
      const images = [
        Othello.fromRows(rows.toReversed(), game.turn),
        Othello.fromRows(
          rows.map((_, row) => rows.map((cells) => cells[row])),
          game.turn,
        ),
        Othello.fromRows(
          rows.map((cells) => cells.map((disc) => disc && 3 - disc)),
          3 - game.turn,
        ),
      ];
      for (const image of images) expect(await scoreAt(image, 3)).toBe(await scoreAt(game, 3));
    }
  });

  test('goes past the depth where it turns selective', async () => {
    const game = played(1, 40);
    const { depth, line } = await engine.search(game, { depth: 11 });
    expect([depth, afterLine(game, line).grid.count(null)]).toEqual([11, 29]);
  });
});

test('taking every disc is proven, however many squares are empty', async () => {
  const game = Othello.fromNotation('e6f4e3f6g5d6e7f5');
  const best = await engine.search(game, { timeMs: Infinity });
  expectSolved(game, best, 64);
  expect(best.line).toEqual([game.parseMove('c5')]);
});

test.each([
  ['d3e3f5c5f3f4b6f6', 64],
  ['f5f6c4g5h5h4g7e7h3c3b2', -64],
  ['c4c3f5f4f3b4a4a5b2d2a6f6', 64],
])(
  'a selective search sees that after %s a side loses every disc, however well it stands',
  async (moves, score) => {
    const game = Othello.fromNotation(moves);
    expectSolved(game, await engine.search(game, { nodes: 10_000 }), score);
  },
);

test('solve overlooks no win within eight plies', async () => {
  const game = Othello.fromNotation('e6f4f3d6g4h4h5f7f5h3c4b4h2g2f2h1d7h6e2');
  expectSolved(game, await engine.solve(game), 64);
});

test('a stuck side passes', async () => {
  const game = Othello.fromNotation(
    'f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3',
  );
  expect((await engine.analyze(game, { depth: 2 })).map(({ move }) => move)).toEqual(['pass']);
  const best = await engine.solve(game);
  expect(best.move).toBe('pass');
  expectSolved(game, best, 0 - (await engine.solve(game.play('pass'))).score);
});

test.each([4, 8, 16])('with no time at all, size %i still has every move ranked', async (size) => {
  const game = played(1, size * size - 8, size);
  expect(await engine.analyze(game, { timeMs: 0 })).toHaveLength(game.legalMoves().length);
});

describe('in its worker', () => {
  const threaded = createEngine({ memoryMb: 4 });
  afterAll(() => threaded.dispose());

  test('it answers as on the calling thread, for a Proxy and for a position of the CommonJS copy', async () => {
    const { move, score, line } = await engine.search(Othello.fromNotation('f5d6c3'), { depth: 4 });
    const other = createRequire(import.meta.url)('@gridgames/othello').Othello.fromNotation('f5d6c3');
    for (const game of [other, new Proxy(Othello.fromNotation('f5d6c3'), {})]) {
      expect(await threaded.search(game, { depth: 4 })).toMatchObject({ move, score, line });
    }
  });

  test('it reports ever deeper results until it is aborted, and can then be used again', async () => {
    const controller = new AbortController();
    const depths = [];
    const onProgress = ([best]) => depths.push(best.depth) === 3 && controller.abort(new Error('enough'));
    await expect(threaded.solve(Othello.create(), { signal: controller.signal, onProgress })).rejects.toThrow(
      'enough',
    );
    expect(depths).toEqual(depths.toSorted((a, b) => a - b));
    expect(depths[2]).toBeGreaterThan(depths[0]);
    expect((await threaded.solve(Othello.create({ size: 4 }))).score).toBe(-10);
  });

  test('it refuses a finished game', async () => {
    await expect(threaded.search(Othello.fromNotation('e6f4e3f6g5d6e7f5c5'))).rejects.toMatchObject({
      code: 'game-over',
    });
  });
});
