import { readFileSync } from 'node:fs';
import { ConnectFour } from '@gridgames/connect-four';
import { createEngine } from '@gridgames/connect-four/engine';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptiesOf, randomGame, scatter, scoresOf, trueScores } from './engine-oracle';

const engine = createEngine({ worker: false, book: false, memoryMb: 2 });
const UNLIMITED = { timeMs: Infinity };

async function expectExact(game) {
  const truth = trueScores(game);
  const best = Math.max(...Object.values(truth));
  const solved = await engine.solve(game);
  expect([solved.score, truth[solved.move], solved.exact]).toEqual([best, best, true]);
  const ties = await engine.bestMoves(game, UNLIMITED);
  expect(ties.map(({ move }) => truth[move])).toEqual(ties.map(() => best));
  const analysis = await engine.analyze(game, UNLIMITED);
  expect(scoresOf(analysis)).toEqual(truth);
  expect(analysis.map(({ score }) => score)).toEqual(Object.values(truth).sort((a, b) => b - a));
  expect(analysis.every(({ exact }) => exact)).toBe(true);
}

describe('agreement with plain minimax', () => {
  test('on 7x6, whatever the disc counts and whoever is to move', async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 12 }), fc.nat(), async (empties, seed) => {
        const game = scatter({}, empties, seed);
        fc.pre(emptiesOf(game) <= 12);
        await expectExact(game);
      }),
      { numRuns: 150 },
    );
  });

  test('on boards of any shape and line length, in 64 bits or past them', async () => {
    const sizes = fc.oneof(
      fc.record({ rows: fc.integer({ min: 1, max: 9 }), cols: fc.integer({ min: 1, max: 9 }) }),
      fc.constantFrom(
        { rows: 1, cols: 32 },
        { rows: 31, cols: 2 },
        { rows: 32, cols: 1 },
        { rows: 7, cols: 8 },
      ),
    );
    await fc.assert(
      fc.asyncProperty(sizes, fc.integer({ min: 1, max: 7 }), fc.nat(), async (size, connect, seed) => {
        const game = scatter({ ...size, connect }, 8 + (seed % 2), seed);
        fc.pre(emptiesOf(game) <= 9);
        await expectExact(game);
      }),
      { numRuns: 200 },
    );
  });
});

test('the kernel and the line search, which share no code, agree on longer endings', async () => {
  for (let seed = 0; seed < 60; seed++) {
    const game = scatter({}, 17 + (seed % 4), seed);
    const exact = await engine.analyze(game, UNLIMITED);
    const truth = scoresOf(exact);
    for (const depth of [3, emptiesOf(game) - 1]) {
      for (const found of await engine.analyze(game, { depth })) {
        if (found.exact) expect(found.score).toBe(truth[found.move]);
        else if (found.result === 'win') expect(truth[found.move]).toBeGreaterThanOrEqual(found.score);
        else if (found.result === 'loss') expect(truth[found.move]).toBeLessThanOrEqual(found.score);
        else expect(Math.abs(found.score)).toBeLessThan(1);
        if (depth > 3 && truth[found.move] !== 0) expect(found.exact).toBe(true);
      }
    }
  }
});

test.each([
  [4, 4, 4, '0 0 0 0'],
  [5, 4, 4, '-1 0 0 0 -1'],
  [6, 4, 4, '-1 -1 -1 -1 -1 -1'],
  [7, 5, 4, '-1 0 0 0 0 0 -1'],
  [6, 6, 4, '-2 -2 -1 -1 -2 -2'],
  [3, 3, 3, '0 0 0'],
  [4, 4, 3, '1 4 4 1'],
  [5, 4, 3, '-5 6 6 6 -5'],
])('the first moves on %ix%i with %i in a row score %s', async (cols, rows, connect, scores) => {
  const roomy = createEngine({ worker: false });
  const moves = await roomy.analyze(ConnectFour.create({ rows, cols, connect }), UNLIMITED);
  expect(Object.values(scoresOf(moves)).join(' ')).toBe(scores);
});

test('every move of a line keeps the score, and a whole line ends the game as foretold', async () => {
  let whole = 0;
  for (let seed = 0; seed < 40; seed++) {
    const start = randomGame(20, seed);
    const { score, line, move, pliesToEnd, result } = await engine.solve(start);
    expect(line[0]).toBe(move);
    let game = start;
    for (const [ply, col] of line.entries()) {
      expect(scoresOf(await engine.analyze(game, UNLIMITED))[col]).toBe(ply % 2 ? 0 - score : score);
      game = game.play(col);
    }
    expect(game.outcome !== null).toBe(line.length === pliesToEnd);
    if (!game.outcome) continue;
    whole++;
    expect(result).toBe(
      game.outcome.kind === 'draw' ? 'draw' : game.outcome.winner === start.turn ? 'win' : 'loss',
    );
  }
  expect(whole).toBeGreaterThan(30);
});

describe('a search that is cut short', () => {
  test('claims only what is true', async () => {
    const kinds = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const game = randomGame(12, seed);
      engine.clear();
      const reports = [];
      const onProgress = (moves) => reports.push(...moves);
      reports.push(...(await engine.analyze(game, { nodes: 10_000, onProgress })));
      const truth = scoresOf(await engine.analyze(game, UNLIMITED));
      for (const { move, score, exact, result } of reports) {
        if (exact) expect(score).toBe(truth[move]);
        if (result) expect(Math.sign(truth[move])).toBe({ win: 1, draw: 0, loss: -1 }[result]);
        else expect(Math.abs(score)).toBeLessThan(1);
        kinds.add(result ? 'proof' : 'estimate');
      }
    }
    expect(kinds).toEqual(new Set(['proof', 'estimate']));
  });

  test('speaks for the whole position when asked for one move', async () => {
    for (let seed = 0; seed < 150; seed++) {
      const game = scatter({}, 10 + (seed % 12), seed);
      const { score: truth } = await engine.solve(game);
      for (const depth of [1, 4, 7]) {
        const { score, exact, result } = await engine.search(game, { depth });
        if (exact) expect(score).toBe(truth);
        if (result) expect(Math.sign(truth)).toBe({ win: 1, draw: 0, loss: -1 }[result]);
      }
    }
  });

  test('still wins in one, or blocks, with no time at all', async () => {
    expect([2, 6]).toContain((await engine.search(ConnectFour.fromNotation('445566'), { timeMs: 0 })).move);
    expect((await engine.search(ConnectFour.fromNotation('12121'), { timeMs: 0 })).move).toBe(0);
  });
});

describe('a board past 64 bits', () => {
  const LARGE = { rows: 8, cols: 10, connect: 5 };

  test('is solved exactly when the end is near', async () => {
    const game = ConnectFour.fromNotation('4 4 5 5 6 6', LARGE);
    expect(await engine.solve(game)).toMatchObject({ score: 36, exact: true, pliesToEnd: 3, result: 'win' });
  });

  test('is refused by solve when its budget does not reach the end', async () => {
    const emptyCells = Array(12).fill(null);
    const rows = [1, 2].map((run) => [
      ...Array.from({ length: 20 }, (_, col) => 1 + (Math.floor(col / run) % 2)),
      ...emptyCells,
    ]);
    await expect(engine.solve(ConnectFour.fromRows(rows, 1))).rejects.toMatchObject({ code: 'too-large' });
  });

  test('is a draw when no line fits', async () => {
    const game = ConnectFour.create({ rows: 12, cols: 12, connect: 13 });
    expect(await engine.solve(game)).toMatchObject({ score: 0, exact: true, result: 'draw' });
  });

  test('gets an estimate for every move, up to 32x32', async () => {
    const moves = await engine.analyze(ConnectFour.create({ rows: 32, cols: 32 }), { nodes: 20_000 });
    expect(moves.map(({ move }) => move).sort((a, b) => a - b)).toEqual([...Array(32).keys()]);
    expect(moves.every(({ score, result }) => Math.abs(score) < 1 && result === null)).toBe(true);
  });
});

describe.skipIf(!hasPublicData)("Pascal Pons' positions (public data)", () => {
  test.each([
    ['L3_R1', 300],
    ['L2_R1', 300],
    ['L2_R2', 100],
    ['L1_R1', 100],
    ['L1_R2', 15],
    ['L1_R3', 8],
  ])('%s: the first %i have the published score, and so has the move', async (set, count) => {
    const solver = createEngine({ worker: false });
    const lines = readFileSync(publicData('connect-four', `Test_${set}`), 'utf8').split('\n');
    for (const [moves, score] of lines.slice(0, count).map((line) => line.split(' '))) {
      const game = ConnectFour.fromNotation(moves);
      const best = await solver.solve(game);
      expect(best.score, moves).toBe(Number(score));
      const next = game.play(best.move);
      if (!next.outcome) expect(0 - (await solver.solve(next)).score, moves).toBe(best.score);
    }
  });
});
