import { Othello } from '@gridgames/othello';
import { createEngine } from '@gridgames/othello/engine';
import { afterAll, expect, test } from 'vitest';
import { afterLine, expectSolved, played } from './engine-helpers';

const alone = createEngine({ worker: false, memoryMb: 4 });
// A small table, so that the threads often write to the same place.
const shared = createEngine({ workers: 1, threads: 3, memoryMb: 1 });
afterAll(() => shared.dispose());

test('threads prove the scores that one thread does, on any size', async () => {
  const games = [0, 1, 2, 3, 4, 5].map((seed) => played(seed, 17 + (seed % 2)));
  for (const game of [...games, played(1, 16, 6), played(1, 10, 10), played(9, 17)]) {
    expectSolved(game, await shared.solve(game), (await alone.solve(game)).score);
  }
});

test('a full-width search, and one limited by nodes, give what one thread gives', async () => {
  const game = played(2, 36);
  const scores = async (engine) => (await engine.analyze(game, { depth: 8 })).map(({ score }) => score);
  expect(await scores(shared)).toEqual(await scores(alone));
  expect(await shared.search(game, { nodes: 50_000 })).toEqual(await alone.search(game, { nodes: 50_000 }));
});

test('a deep search has a legal line, and after an abort the threads work on', async () => {
  const game = played(3, 40);
  expect(afterLine(game, (await shared.search(game, { depth: 14 })).line).grid.count(null)).toBe(26);

  const controller = new AbortController();
  const onProgress = ([best]) => best.depth >= 12 && controller.abort(new Error('enough'));
  await expect(shared.solve(played(4, 34), { signal: controller.signal, onProgress })).rejects.toThrow(
    'enough',
  );
  const ending = played(5, 17);
  expectSolved(ending, await shared.solve(ending), (await alone.solve(ending)).score);
});

test('without a worker one thread searches, and a number of threads must be one', async () => {
  const { score } = await createEngine({ worker: false, threads: 4 }).solve(Othello.create({ size: 4 }));
  expect(score).toBe(-10);
  expect(() => createEngine({ threads: 0 })).toThrow('threads');
});
