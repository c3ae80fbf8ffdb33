// Usage: pnpm tune [--seed S] [--generations N], after a build. Writes src/engine/weights.json.
// An evolution strategy. It saves a checkpoint in .cache after each generation, and goes on from there.

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { checkInteger, createRandom, type Random } from '@gridgames/core';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { cpuSeconds } from '@gridgames/tooling/measure';
import { Weight } from '../assembly/weight';
import { KERNEL } from '../generated/kernels';
import { Kernel } from '../src/engine/kernel';
import { FIRST_GUESS } from './first-guess';
import { fitness } from './self-play';

const PAIRS = 12;
const NODES = 3000;
/** Steps shrink to half their first size over this many generations, to a third over twice as many, and so on. */
const COOLING = 60;
const LEARNING_RATE = 1.5;

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, generations: { type: 'string', default: '59' } },
});
const generations = checkInteger('--generations', Number(values.generations), 0);
const names = Object.keys(FIRST_GUESS) as (keyof typeof Weight)[];
names.sort((a, b) => Weight[a] - Weight[b]);
/** The kernel's weights: all the calm ones, and then those for danger. */
const start = [0, 1].flatMap((column) => names.map((name) => FIRST_GUESS[name][column]!));
const stepSizes = start.map((_, index) => FIRST_GUESS[names[index % names.length]!][2]);
const kernel = new Kernel(loadKernel(KERNEL));

function gaussian(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.next())) * Math.cos(2 * Math.PI * random.next());
}

/** Tries opposite pairs of changes on the same games, and moves towards those that rank high. */
function improve(weights: readonly number[], generation: number): number[] {
  const seed = `${values.seed}:${generation}`;
  const random = createRandom(seed);
  const size = COOLING / (COOLING + generation);
  const trials = Array.from({ length: PAIRS }, (_, pair) => {
    const step = stepSizes.map((stepSize) => gaussian(random) * stepSize * size);
    return [step, step.map((part) => -part)].map((change) => {
      kernel.setWeights(weights.map((weight, index) => weight + change[index]!));
      return { change, fitness: fitness(kernel, `${seed}:${pair}`, NODES) };
    });
  }).flat();
  trials.sort((a, b) => a.fitness - b.fitness);

  const mean = trials.reduce((sum, trial) => sum + trial.fitness, 0) / trials.length;
  console.log(`Generation ${generation + 1}: fitness ${mean.toFixed(3)}, ${cpuSeconds().toFixed(0)} s`);
  const share = (rank: number) => (LEARNING_RATE * ((2 * rank) / (trials.length - 1) - 1)) / trials.length;
  return weights.map((weight, index) =>
    trials.reduce((sum, { change }, rank) => sum + share(rank) * change[index]!, weight),
  );
}

const checkpoint = `.cache/tune-${encodeURIComponent(values.seed)}.json`;
const history: number[][] = existsSync(checkpoint) ? JSON.parse(readFileSync(checkpoint, 'utf8')) : [start];
mkdirSync('.cache', { recursive: true });
while (history.length <= generations) {
  history.push(improve(history.at(-1)!, history.length - 1));
  writeFileSync(`${checkpoint}.new`, JSON.stringify(history));
  renameSync(`${checkpoint}.new`, checkpoint);
}
const tuned = history[generations]!.map((weight) => Number(weight.toFixed(2)));
const lines = names.map((name, index) => `  "${name}": [${tuned[index]}, ${tuned[names.length + index]}]`);
writeFileSync('src/engine/weights.json', `{\n${lines.join(',\n')}\n}\n`);
