// Usage: pnpm train [--seed S] [--rounds N] [--cache FOLDER] [--out FILE]
// Trains the evaluation by self-play. Stop it at any time: the same command goes on from its last checkpoint.

import {
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkInteger } from '@gridgames/core';
import { compileKernel } from '@gridgames/engine-kit/build';
import { loadKernel, startKernel } from '@gridgames/engine-kit/worker';
import { cpuSeconds } from '@gridgames/tooling/measure';
import { GAMES_A_ROUND, type GameStore, Trainer } from './trainer';

const ROUNDS_A_CHECKPOINT = 10;
/** A checkpoint is the rounds played and the CPU seconds that they took, as two doubles, and then the model. */
const HEADER_BYTES = 16;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '660' },
    cache: { type: 'string', default: '.cache/training' },
    out: { type: 'string', default: 'src/engine/weights.bin' },
  },
});
const rounds = checkInteger('--rounds', Number(values.rounds), 1);
const folder = join(values.cache, `seed-${encodeURIComponent(values.seed)}`);
const checkpoint = join(folder, 'model');
mkdirSync(folder, { recursive: true });

const gamesFile = openSync(join(folder, 'games'), constants.O_RDWR | constants.O_CREAT);
const store: GameStore = {
  write: (round, games) => writeSync(gamesFile, games, 0, games.length, round * games.length),
  read(round, games) {
    if (readSync(gamesFile, games, 0, games.length, round * games.length) < games.length) {
      throw new Error(`Games are missing from ${folder}. Remove that folder to start again.`);
    }
  },
};

const kernel = loadKernel(await compileKernel('assembly/training/index.ts'));
const trainer = new Trainer(startKernel(kernel, { clock: { checkpoint() {} } }));
let round = 0;
let secondsBefore = -cpuSeconds();
if (existsSync(checkpoint)) {
  const saved = readFileSync(checkpoint);
  round = saved.readDoubleLE(0);
  secondsBefore += saved.readDoubleLE(8);
  trainer.model.set(saved.subarray(HEADER_BYTES));
}
if (round > rounds) throw new Error(`${folder} is already at round ${round}. Choose another --cache.`);

while (round < rounds) {
  const error = trainer.playRound(values.seed, round++, store);
  if (round % ROUNDS_A_CHECKPOINT !== 0 && round < rounds) continue;
  const seconds = secondsBefore + cpuSeconds();
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeDoubleLE(round, 0);
  header.writeDoubleLE(seconds, 8);
  writeFileSync(`${checkpoint}.new`, Buffer.concat([header, trainer.model]));
  renameSync(`${checkpoint}.new`, checkpoint);
  console.error(
    `Round ${round}: ${round * GAMES_A_ROUND} games, error ${error.toFixed(2)} discs, ${seconds.toFixed(0)} s`,
  );
}
writeFileSync(values.out, trainer.weightsFile());
