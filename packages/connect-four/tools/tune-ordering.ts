// Tunes the move ordering's weights on random positions, and writes them to assembly/weights.ts:
//   pnpm tune [--steps N] [--seed S]
// It starts from the weights as they stand and saves as it goes, so a second run carries on.
// Each step moves all weights at random, one way and then the other, and leans towards the one
// that took fewer nodes (simultaneous perturbation stochastic approximation).

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createRandom } from '@gridgames/core';
import { ConnectFour } from '../src/connect-four';
import { type EncodedPosition, encode } from '../src/engine/encoding';
import { Kernel } from '../src/engine/kernel';
import { loadKernels } from './kernels';

const WEIGHTS = 'assembly/weights.ts';
const ROLES = 4;
/** How far each of a role's weights is moved: first those of the kinds of line, then the named ones. */
const NUDGES = [...Array(16).fill(5), 25, 25, 30, 40, 50, 14, 12, 5, 7, 8, 30, 25] as number[];
const LEARNING_RATE = 0.08;
const STEPS_PER_SAVE = 1000;
/** Weights that suit smaller searches slow the long ones down, and larger ones take too long to tune on. */
const MIN_NODES = 2000;
const MAX_NODES = 150_000;

const { values: options } = parseArgs({
  options: { steps: { type: 'string', default: '5000' }, seed: { type: 'string', default: '1' } },
});
const steps = Number(options.steps);
const random = createRandom(options.seed);
const kernel = new Kernel(await loadKernels(), 1);
kernel.begin(encode(ConnectFour.create()));
const live = kernel.weights(ROLES * NUDGES.length);
const weights = Array.from(live);

function nodesFor(position: EncodedPosition, nudges: readonly number[], way: number, most: number): number {
  live.set(weights.map((weight, index) => Math.floor(weight + way * nudges[index]! + random.next())));
  kernel.clear();
  kernel.begin(position);
  kernel.search({ wanted: 'best', top: 1 }, () => kernel.nodes > most);
  return kernel.nodes;
}

function randomPosition(): EncodedPosition {
  const plies = 11 + random.int(6);
  let game = ConnectFour.create();
  while (!game.outcome && game.moves().length < plies) game = game.play(random.pick(game.legalMoves()));
  return game.outcome ? randomPosition() : encode(game);
}

function save(): void {
  const header = '// Written by tools/tune-ordering.ts. ordering.ts says what each number means.';
  writeFileSync(
    WEIGHTS,
    `${header}\nexport const WEIGHTS = memory.data<i16>([${weights.map(Math.round)}]);\n`,
  );
  execFileSync('pnpm', ['exec', 'biome', 'format', '--write', WEIGHTS]);
}

let logNodes = 0;
for (let step = 1; step <= steps; ) {
  const position = randomPosition();
  const nudges = weights.map((_, index) => NUDGES[index % NUDGES.length]! * random.pick([1, -1]));
  const ahead = nodesFor(position, nudges, 1, MAX_NODES);
  if (ahead < MIN_NODES || ahead > MAX_NODES) continue;
  const behind = nodesFor(position, nudges, -1, 3 * ahead);
  const slope = Math.max(-1, Math.min(1, Math.log(ahead / behind)));
  const rate = LEARNING_RATE * (1.1 - step / steps);
  for (const [index, nudge] of nudges.entries()) weights[index]! -= rate * slope * nudge;

  logNodes += Math.log(ahead);
  if (step % STEPS_PER_SAVE === 0) {
    console.error(
      `Step ${step}: a geometric mean of ${Math.round(Math.exp(logNodes / STEPS_PER_SAVE))} nodes.`,
    );
    logNodes = 0;
    save();
  }
  step++;
}
save();
