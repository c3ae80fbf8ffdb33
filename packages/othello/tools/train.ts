// Usage: pnpm train [--hours H] [--folder FOLDER] [--seed S] [--threads N]
// Trains the evaluation by self-play, until the weights in FOLDER have had H core-hours in all. Stop it at any
// time: it goes on from weights.bin and weights.json, on any machine. In a folder without them it starts from zero.

import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkInteger } from '@gridgames/core';
import { cpuSeconds } from '@gridgames/tooling/measure';
import { createPool } from '@gridgames/tooling/pool';
import { replaceFile } from '@gridgames/tooling/replace-file';
import type { Batch } from './self-play';
import { compileTrainer, GAMES_A_ROUND, Trainer } from './trainer';

const ROUNDS_A_CHECKPOINT = 10;

interface Progress {
  readonly seed: string;
  readonly rounds: number;
  readonly cpuSeconds: number;
}

const { values } = parseArgs({
  options: {
    hours: { type: 'string', default: '3' },
    folder: { type: 'string', default: 'src/engine' },
    seed: { type: 'string' },
    threads: { type: 'string', default: String(availableParallelism()) },
  },
});
const goal = 3600 * Number(values.hours);
if (!(goal > 0)) throw new Error(`--hours must be a number above 0, not "${values.hours}".`);
const threads = checkInteger('--threads', Number(values.threads), 1);
const weightsPath = join(values.folder, 'weights.bin');
const progressPath = join(values.folder, 'weights.json');
mkdirSync(values.folder, { recursive: true });

const before: Progress | undefined = existsSync(weightsPath)
  ? JSON.parse(readFileSync(progressPath, 'utf8'))
  : undefined;
const seed = values.seed ?? before?.seed ?? '1';
const checkpoint = before && { weights: readFileSync(weightsPath), rounds: before.rounds };
const trainer = new Trainer(await compileTrainer(), seed, checkpoint);
const pool = await createPool<Batch, Uint8Array>('tools/self-play.ts', threads);

const start = cpuSeconds();
let seconds = before?.cpuSeconds ?? 0;
while (seconds < goal) {
  let error = 0;
  for (let round = 0; round < ROUNDS_A_CHECKPOINT; round++)
    error += (await trainer.playRound((batch) => pool.run(batch))) / ROUNDS_A_CHECKPOINT;
  seconds = Math.round((before?.cpuSeconds ?? 0) + cpuSeconds() - start);
  const { weights, rounds } = trainer.checkpoint();
  const progress: Progress = { seed, rounds, cpuSeconds: seconds };
  replaceFile(weightsPath, weights);
  replaceFile(progressPath, `${JSON.stringify(progress, null, 2)}\n`);
  console.error(
    `Round ${rounds}: ${rounds * GAMES_A_ROUND} games, error ${error.toFixed(3)} discs, ${seconds} s`,
  );
}
await pool.destroy();
