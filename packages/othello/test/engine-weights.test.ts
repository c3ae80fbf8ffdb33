import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { compileKernel } from '@gridgames/engine-kit/build';
import { loadKernel, startKernel } from '@gridgames/engine-kit/worker';
import { createEngine } from '@gridgames/othello/engine';
import { expect, test } from 'vitest';
import { Trainer } from '../tools/trainer';
import { played } from './engine-helpers';

test('the weights foretell exact scores to within a few discs', async () => {
  const engine = createEngine({ worker: false, memoryMb: 4 });
  const [errors, scores] = [[], []];
  for (let seed = 0; seed < 100; seed++) {
    const game = played(seed, 11 + (seed % 4));
    scores.push((await engine.solve(game)).score);
    errors.push((await engine.search(game, { depth: 1 })).score - scores.at(-1));
  }
  const spread = (values) => Math.hypot(...values) / Math.sqrt(values.length);
  expect(spread(scores)).toBeGreaterThan(20);
  expect(spread(errors)).toBeLessThan(8);
});

test('training that is stopped and resumed gives the weights that the shipped ones began with', async () => {
  const kernel = loadKernel(
    await compileKernel(fileURLToPath(new URL('../assembly/training/index.ts', import.meta.url))),
  );
  const start = () => new Trainer(startKernel(kernel, { clock: { checkpoint() {} } }));
  const rounds = [];
  const store = {
    write: (round, games) => rounds.splice(round, 1, games.slice()),
    read: (round, games) => games.set(rounds[round]),
  };
  const digest = (trainer) => createHash('sha256').update(trainer.weightsFile()).digest('hex').slice(0, 16);

  const [straight, resumed] = [start(), start()];
  straight.playRound('1', 0, store);
  resumed.model.set(straight.model);
  straight.playRound('1', 1, store);
  resumed.playRound('1', 1, store);
  expect(digest(resumed)).toBe(digest(straight));
  // If this changes, `pnpm train` no longer makes weights.bin: train again, or undo the change.
  expect(digest(straight)).toMatchInlineSnapshot(`"336ba196e043d2a4"`);
});
