import { createRandom } from '@gridgames/core';
import { packWeights } from './weights-file';

export const GAMES_A_ROUND = 2000;

/** Cheap games teach the basics; deeper ones then correct what shallow searches get wrong. */
const SCHEDULE = [
  { untilRound: 50, depth: 1, exactEmpties: 8 },
  { untilRound: 400, depth: 2, exactEmpties: 10 },
  { untilRound: 600, depth: 3, exactEmpties: 12 },
  { untilRound: Number.POSITIVE_INFINITY, depth: 4, exactEmpties: 14 },
];
/** The lambda of TD(lambda). */
const HINDSIGHT = 0.7;
const LEARNING_RATE = 0.015;

type Constant = 'MODEL' | 'MODEL_BYTES' | 'RECORDS' | 'RECORD_BYTES' | 'WEIGHTS' | 'TWINS' | 'ROWS' | 'LANES';

/** assembly/training/index.ts, which documents these. */
export interface TrainingExports extends Record<Constant, { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  prepare(): void;
  seedRandom(high: number, low: number): void;
  playGames(games: number, depth: number, exactEmpties: number): void;
  learnGames(games: number, hindsight: number, rate: number): number;
  publishModel(): void;
}

/** Where the games of past rounds are kept. */
export interface GameStore {
  write(round: number, games: Uint8Array): void;
  read(round: number, games: Uint8Array): void;
}

/** Self-play and learning, in rounds. A round depends only on the seed, the model and the stored games. */
export class Trainer {
  /** All that has been learned. Zero at first; fill it to resume. */
  readonly model: Uint8Array;
  private readonly games: Uint8Array;
  private readonly wasm: TrainingExports;

  constructor(wasm: TrainingExports) {
    wasm.prepare();
    this.wasm = wasm;
    this.model = new Uint8Array(wasm.memory.buffer, wasm.MODEL.value, wasm.MODEL_BYTES.value);
    this.games = new Uint8Array(
      wasm.memory.buffer,
      wasm.RECORDS.value,
      GAMES_A_ROUND * wasm.RECORD_BYTES.value,
    );
  }

  /** Returns the model's error on the new games, in discs. */
  playRound(seed: string, round: number, store: GameStore): number {
    const { wasm } = this;
    const random = createRandom(`${seed}/${round}`);
    const { depth, exactEmpties } = SCHEDULE.find((stage) => round < stage.untilRound)!;
    wasm.publishModel();
    wasm.seedRandom(random.int(2 ** 32), random.int(2 ** 32));
    wasm.playGames(GAMES_A_ROUND, depth, exactEmpties);
    store.write(round, this.games);
    const error = wasm.learnGames(GAMES_A_ROUND, HINDSIGHT, LEARNING_RATE);
    // Learning from a game costs far less than playing it, so one round of the later half is learned again.
    store.read(round - random.int(1 + (round >> 1)), this.games);
    wasm.learnGames(GAMES_A_ROUND, HINDSIGHT, LEARNING_RATE);
    return error;
  }

  weightsFile(): Uint8Array {
    const { memory, WEIGHTS, TWINS, ROWS, LANES } = this.wasm;
    this.wasm.publishModel();
    return packWeights(
      new Int8Array(memory.buffer, WEIGHTS.value, ROWS.value * LANES.value),
      new Int32Array(memory.buffer, TWINS.value, ROWS.value),
    );
  }
}
