// Usage: pnpm tune [--seed S] [--generations N], after a build. Writes src/engine/weights.json.
// SPSA on duels of the bot against itself. It saves a checkpoint in .cache after each generation, and goes on from there.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkInteger, createRandom } from '@gridgames/core';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { cpuSeconds } from '@gridgames/tooling/measure';
import { replaceFile } from '@gridgames/tooling/replace-file';
import { Weight } from '../assembly/weight';
import { KERNEL } from '../generated/kernels';
import { Kernel } from '../src/engine/kernel';
import { FIRST_GUESS } from './first-guess';
import { duel } from './self-play';

const DUELS_PER_GENERATION = 100;
const NODES = 2500;
const LEARNING_RATE = 0.025;

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, generations: { type: 'string', default: '33' } },
});
const generations = checkInteger('--generations', Number(values.generations), 0);
const names = Object.keys(FIRST_GUESS) as (keyof typeof Weight)[];
names.sort((a, b) => Weight[a] - Weight[b]);
/** The kernel's weights: all the calm ones, and then those for danger. */
const start = [0, 1].flatMap((column) => names.map((name) => FIRST_GUESS[name][column]!));
const stepSizes = start.map((_, index) => FIRST_GUESS[names[index % names.length]!][2]);
const kernels = [new Kernel(loadKernel(KERNEL)), new Kernel(loadKernel(KERNEL))] as const;

/** In each duel every weight is raised for one side and lowered for the other, and then moves towards the better side's. */
function improve(before: readonly number[], generation: number): number[] {
  let weights = [...before];
  for (let game = 0; game < DUELS_PER_GENERATION; game++) {
    const seed = `${values.seed}:${generation}:${game}`;
    const random = createRandom(seed);
    const change = stepSizes.map((size) => size * random.pick([-1, 1]));
    const moved = (share: number) => weights.map((weight, index) => weight + share * change[index]!);
    kernels[0].setWeights(moved(1));
    kernels[1].setWeights(moved(-1));
    weights = moved(LEARNING_RATE * duel(kernels, seed, NODES));
  }
  console.log(`Generation ${generation + 1}: ${cpuSeconds().toFixed(0)} s`);
  return weights;
}

const checkpoint = `.cache/tune-${encodeURIComponent(values.seed)}.json`;
const history: number[][] = existsSync(checkpoint) ? JSON.parse(readFileSync(checkpoint, 'utf8')) : [start];
mkdirSync('.cache', { recursive: true });
while (history.length <= generations) {
  history.push(improve(history.at(-1)!, history.length - 1));
  replaceFile(checkpoint, JSON.stringify(history));
}
// The mean of the last third, since each generation is partly chance.
const last = history.slice(Math.floor((2 * generations) / 3), generations + 1);
const tuned = start.map((_, index) => {
  const mean = last.reduce((sum, weights) => sum + weights[index]!, 0) / last.length;
  return Number(mean.toFixed(2));
});
const lines = names.map(
  (name, index) => `  "${name}": [${start[index]}, ${tuned[index]}, ${tuned[names.length + index]}]`,
);
writeFileSync('src/engine/weights.json', `{\n${lines.join(',\n')}\n}\n`);
