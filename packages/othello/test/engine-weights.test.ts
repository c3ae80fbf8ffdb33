import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { createEngine } from '@gridgames/othello/engine';
import { describe, expect, test } from 'vitest';
import playBatch, { startTrainer } from '../tools/self-play';
import { compileTrainer, Trainer } from '../tools/trainer';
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

describe('training', async () => {
  const kernel = await compileTrainer();

  /** How far the evaluation is from the exact score, ten moves before the end of games played with it. */
  function errorOf(weights) {
    const wasm = startTrainer(kernel, weights);
    wasm.seedRandom(0, 1);
    wasm.playGames(200, 1, 0);
    const errors = Array.from(
      { length: 200 },
      (_, game) => wasm.scorePosition(game, 10, 0, 63) - wasm.scorePosition(game, 10, 10, 63),
    );
    return Math.hypot(...errors.filter(Number.isFinite)) / Math.sqrt(errors.length);
  }

  test('learns from zero, and goes on from a checkpoint as its seed says', async () => {
    const first = new Trainer(kernel, '1');
    await first.playRound(playBatch);
    const checkpoint = first.checkpoint();
    expect(errorOf(checkpoint.weights)).toBeLessThan(0.9 * errorOf(undefined));

    const resume = async (play) => {
      const trainer = new Trainer(kernel, '1', checkpoint);
      await trainer.playRound(play);
      return trainer.checkpoint();
    };
    const resumed = await resume(playBatch);
    // Threads take the batches in any order.
    let delay = 100;
    const again = await resume((batch) => setTimeout(delay--).then(() => playBatch(batch)));
    expect(resumed.rounds).toBe(2);
    expect(Buffer.compare(resumed.weights, again.weights)).toBe(0);
    expect(errorOf(resumed.weights)).toBeLessThan(errorOf(checkpoint.weights));
  });

  test('takes up the shipped weights without loss', () => {
    const weights = readFileSync(new URL('../src/engine/weights.bin', import.meta.url));
    expect(
      Buffer.compare(new Trainer(kernel, '1', { weights, rounds: 0 }).checkpoint().weights, weights),
    ).toBe(0);
  });
});
