// Usage: tsx tools/train.ts [--seed S] [--rounds N]
// Trains src/engine/weights.json by self-play, from the rules of thumb. Run again, it goes on from its checkpoint.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '@gridgames/core';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { KERNEL } from '../generated/kernels';
import { Kernel } from '../src/engine/kernel';
import { RootSearch } from '../src/engine/root-search';
import { rulesOfThumb } from '../src/engine/weights';
import { fitEstimate, fitOrder, type Model, startModel, toWeights } from './fit';
import { playGame, type Search } from './self-play';

const GAMES_PER_ROUND = 100;

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, rounds: { type: 'string', default: '10' } },
});
const checkpoint = `.cache/training-${encodeURIComponent(values.seed)}.json`;
const state: { rounds: number; model: Model } = existsSync(checkpoint)
  ? JSON.parse(readFileSync(checkpoint, 'utf8'))
  : { rounds: 0, model: startModel(rulesOfThumb(false)) };
mkdirSync('.cache', { recursive: true });

while (state.rounds < Number(values.rounds)) {
  let running: RootSearch;
  const kernel = new Kernel(
    loadKernel(KERNEL),
    1,
    () => running.checkpoint(),
    () => toWeights(state.model),
  );
  const search: Search = (task) => {
    running = new RootSearch(kernel, task, { isLimited: false, spent: () => 0, report() {} });
    return running.run()[0]!;
  };
  const random = createRandom(`${values.seed}/${state.rounds++}`);
  const samples = Array.from({ length: GAMES_PER_ROUND }, () => playGame(kernel, search, random)).flat();
  const error = fitEstimate(state.model, samples);
  const hits = fitOrder(state.model, samples);
  console.log(
    `Round ${state.rounds}: ${samples.length} samples, squared error ${error.toFixed(4)}, first move right ${hits.toFixed(3)}`,
  );
  writeFileSync(`${checkpoint}.new`, JSON.stringify(state));
  renameSync(`${checkpoint}.new`, checkpoint);
}
writeFileSync('src/engine/weights.json', `${JSON.stringify([...toWeights(state.model)])}\n`);
