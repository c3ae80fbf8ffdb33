// The trainer's kernel, driven by tools/trainer.ts. It is no part of the package.

import { Board, prepareBitboards } from '../bitboard';
import { clearEvaluationCache, DISC, INFINITE, prepareEvaluation } from '../evaluation';
import { prepareLastMoves } from '../last-moves';
import { estimate } from '../midgame';
import { Codes } from '../patterns';
import { prepareProbCut } from '../probcut';
import { clearTables, placeTables, setSearchNumber } from '../table';
import { mergePlainLines, prepareWeights, unpackWeights } from '../weights';
import { CODES, workspace } from '../workspace';
import { addEvidence, learn, modelFromWeights, prepareModel } from './model';
import { PLIES, RECORD_BYTES } from './record';
import { addSamples, REPLAY, replay, SAMPLE_BYTES, shuffleSamples } from './samples';
import { playGame, solveBest } from './self-play';

export { LANES, ROWS, TWINS, WEIGHTS } from '../weights';
export { weightsFromModel } from './model';
export { seedRandom } from './random';
export { RECORD_BYTES } from './record';

const MAX_GAMES = 2000;
const TABLE_BYTES = 1 << 19;
export const RECORDS = memory.data(MAX_GAMES * RECORD_BYTES, 8);
export const WEIGHTS_FILE = memory.data(1 << 21, 8);
const SAMPLES = memory.data(MAX_GAMES * PLIES * SAMPLE_BYTES, 8);
const TABLES = memory.data(TABLE_BYTES, 64);

/** Call once, with the weights to start from in WEIGHTS_FILE, if there are any. */
export function prepare(hasWeights: bool): void {
  prepareBitboards();
  prepareEvaluation();
  prepareLastMoves();
  prepareProbCut();
  prepareWeights();
  prepareModel();
  placeTables(TABLES, TABLE_BYTES);
  if (hasWeights) unpackWeights(WEIGHTS_FILE);
  modelFromWeights();
  useWeights();
}

/** Call once after each change to WEIGHTS, before searching. */
export function useWeights(): void {
  mergePlainLines();
  clearEvaluationCache();
}

/** Fills RECORDS with new games. */
export function playGames(games: i32, depth: i32, exactEmpties: i32): void {
  clearTables();
  for (let game = 0; game < games; game++) playGame(RECORDS + game * RECORD_BYTES, game, depth, exactEmpties);
}

function listSamples(games: i32, lambda: f32): usize {
  let end = SAMPLES;
  for (let game = 0; game < games; game++) end = addSamples(end, RECORDS + game * RECORD_BYTES, lambda);
  return end;
}

/** One pass over the games in RECORDS, their positions in random order. Returns the root mean square error. */
export function learnGames(games: i32, lambda: f32, rate: f32): f64 {
  const end = listSamples(games, lambda);
  shuffleSamples(SAMPLES, end);
  let squares: f64 = 0;
  for (let sample = SAMPLES; sample < end; sample += SAMPLE_BYTES) {
    const error = <f64>learn(sample, rate);
    squares += error * error;
  }
  return sqrt(squares / <f64>((end - SAMPLES) / SAMPLE_BYTES));
}

/** Counts each of the games in RECORDS as so many that the model has learned from. */
export function countGames(games: i32, times: f32): void {
  const end = listSamples(games, 0);
  for (let sample = SAMPLES; sample < end; sample += SAMPLE_BYTES) addEvidence(sample, times);
}

/** The score, in discs, of a position in RECORDS: exact if `depth` reaches the end. NaN if the game ended sooner. */
export function scorePosition(game: i32, empties: i32, depth: i32, selectivity: i32): f64 {
  if (replay(RECORDS + game * RECORD_BYTES) <= PLIES - empties) return f64.NaN;
  const position = REPLAY + (PLIES - empties) * SAMPLE_BYTES;
  const own = load<u64>(position);
  const opponent = load<u64>(position, 8);
  const codes = Codes.read(workspace + CODES, own, opponent);
  // Results from other positions' searches would make this one deeper than it says.
  const number = MAX_GAMES + game * PLIES + empties;
  setSearchNumber(number, number);
  const score =
    depth >= empties
      ? solveBest(codes, own, opponent, Board.moves(own, opponent))
      : estimate(codes, own, opponent, depth, -INFINITE, INFINITE, selectivity);
  return <f64>score / DISC;
}
