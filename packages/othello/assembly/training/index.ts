// The trainer's kernel, driven by tools/train.ts. It is no part of the package.

import { prepareBitboards } from '../bitboard';
import { prepareEvaluation } from '../evaluation';
import { prepareLastMoves } from '../last-moves';
import { LEAST_TABLE_BYTES, placeTables } from '../table';
import { learn, prepareModel } from './model';
import { PLIES, RECORD_BYTES } from './record';
import { addSamples, SAMPLE_BYTES, shuffleSamples } from './samples';
import { playGame } from './self-play';

export { LANES, ROWS, TWINS, WEIGHTS } from '../evaluation';
export { MODEL, MODEL_BYTES, publishModel } from './model';
export { seedRandom } from './random';
export { RECORD_BYTES } from './record';

const MOST_GAMES = 2000;
export const RECORDS = memory.data(MOST_GAMES * RECORD_BYTES, 8);
const SAMPLES = memory.data(MOST_GAMES * PLIES * SAMPLE_BYTES, 8);
const TABLES = memory.data(<i32>LEAST_TABLE_BYTES, 64);

export function prepare(): void {
  prepareBitboards();
  prepareEvaluation();
  prepareLastMoves();
  prepareModel();
  placeTables(TABLES, LEAST_TABLE_BYTES);
}

/** Fills RECORDS with new games. */
export function playGames(games: i32, depth: i32, exactEmpties: i32): void {
  for (let game = 0; game < games; game++) playGame(RECORDS + game * RECORD_BYTES, depth, exactEmpties);
}

/** One pass over the games in RECORDS, their positions in random order. Returns the root mean square error. */
export function learnGames(games: i32, hindsight: f32, rate: f32): f64 {
  let end = SAMPLES;
  for (let game = 0; game < games; game++) end = addSamples(end, RECORDS + game * RECORD_BYTES, hindsight);
  shuffleSamples(SAMPLES, end);
  let squares: f64 = 0;
  for (let sample = SAMPLES; sample < end; sample += SAMPLE_BYTES) {
    const error = <f64>learn(sample, rate);
    squares += error * error;
  }
  return sqrt(squares / <f64>((end - SAMPLES) / SAMPLE_BYTES));
}
