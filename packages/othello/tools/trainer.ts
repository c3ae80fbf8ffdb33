import { fileURLToPath } from 'node:url';
import { createRandom, type Random } from '@gridgames/core';
import { compileKernel } from '@gridgames/engine-kit/build';
import { type KernelModule, loadKernel } from '@gridgames/engine-kit/worker';
import { type Batch, startTrainer, type TrainingExports } from './self-play';
import { packWeights } from './weights-file';

export const GAMES_A_ROUND = 2000;
/** Fixed, so that the games do not depend on how many threads play them. */
const GAMES_A_BATCH = 125;

/** Cheap games teach the basics; deeper ones then correct what shallow searches get wrong. */
const SCHEDULE = [
  { untilRound: 50, depth: 1, exactEmpties: 8 },
  { untilRound: 400, depth: 2, exactEmpties: 10 },
  { untilRound: 1100, depth: 3, exactEmpties: 12 },
  { untilRound: 1700, depth: 4, exactEmpties: 13 },
  { untilRound: Number.POSITIVE_INFINITY, depth: 6, exactEmpties: 14 },
];
/** Of TD(λ). */
const LAMBDA = 0.7;
const LEARNING_RATE = 0.012;
/** How many of the latest rounds are kept, to be learned from again. */
const REPLAY_ROUNDS = 200;
/** How many rounds of quick games tell a resumed run how often each weight has been met. */
const COUNTING_ROUNDS = 10;
/** Earlier games were weaker, so a resumed run counts only this share of them as evidence. */
const EVIDENCE_SHARE = 0.25;

/** A weights file, and the number of rounds that made it. */
export interface Checkpoint {
  readonly weights: Uint8Array;
  readonly rounds: number;
}

export async function compileTrainer(): Promise<KernelModule> {
  const entry = fileURLToPath(new URL('../assembly/training/index.ts', import.meta.url));
  return loadKernel(await compileKernel(entry));
}

function drawSeed(random: Random): Batch['seed'] {
  return [random.int(2 ** 32), random.int(2 ** 32)];
}

/** Self-play and learning, in rounds. A run depends only on its seed and the checkpoint that it starts from. */
export class Trainer {
  rounds: number;
  private readonly kernel: KernelModule;
  private readonly seed: string;
  private readonly wasm: TrainingExports;
  private readonly games: Uint8Array;
  private readonly replay: Uint8Array[] = [];

  constructor(kernel: KernelModule, seed: string, from?: Checkpoint) {
    const wasm = startTrainer(kernel, from?.weights);
    this.wasm = wasm;
    this.kernel = kernel;
    this.seed = seed;
    this.rounds = from?.rounds ?? 0;
    this.games = new Uint8Array(
      wasm.memory.buffer,
      wasm.RECORDS.value,
      GAMES_A_ROUND * wasm.RECORD_BYTES.value,
    );

    // A weights file does not say how much evidence lies behind each weight, so that is estimated afresh.
    const counted = Math.min(COUNTING_ROUNDS, this.rounds);
    for (let round = 0; round < counted; round++) {
      wasm.seedRandom(...drawSeed(createRandom(`${seed}/count/${round}`)));
      wasm.playGames(GAMES_A_ROUND, 1, 0);
      wasm.countGames(GAMES_A_ROUND, (EVIDENCE_SHARE * this.rounds) / counted);
    }
  }

  /** Returns the model's error on the new games, in discs. */
  async playRound(play: (batch: Batch) => Uint8Array | Promise<Uint8Array>): Promise<number> {
    const { kernel, wasm, replay } = this;
    const random = createRandom(`${this.seed}/${this.rounds}`);
    const { depth, exactEmpties } = SCHEDULE.find((stage) => this.rounds < stage.untilRound)!;
    const table = this.table();
    const batches = Array.from({ length: GAMES_A_ROUND / GAMES_A_BATCH }, () =>
      play({ kernel, table, seed: drawSeed(random), games: GAMES_A_BATCH, depth, exactEmpties }),
    );
    const records = Buffer.concat(await Promise.all(batches));
    this.games.set(records);
    replay.push(records);
    if (replay.length > REPLAY_ROUNDS) replay.shift();
    const error = wasm.learnGames(GAMES_A_ROUND, LAMBDA, LEARNING_RATE);
    // Learning from a game costs far less than playing it, so a recent round is learned again.
    this.games.set(random.pick(replay.slice(replay.length >> 1)));
    wasm.learnGames(GAMES_A_ROUND, LAMBDA, LEARNING_RATE);
    this.rounds++;
    return error;
  }

  checkpoint(): Checkpoint {
    const { memory, TWINS, ROWS } = this.wasm;
    const weights = packWeights(this.table(), new Uint16Array(memory.buffer, TWINS.value, ROWS.value));
    return { weights, rounds: this.rounds };
  }

  /** The model, rounded as a weights file holds it. */
  private table(): Int8Array {
    const { memory, WEIGHTS, ROWS, LANES } = this.wasm;
    this.wasm.weightsFromModel();
    return new Int8Array(memory.buffer, WEIGHTS.value, ROWS.value * LANES.value).slice();
  }
}
