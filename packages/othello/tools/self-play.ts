import { type KernelModule, startKernel } from '@gridgames/engine-kit/worker';

type Constant = 'RECORDS' | 'RECORD_BYTES' | 'WEIGHTS' | 'WEIGHTS_FILE' | 'TWINS' | 'ROWS' | 'LANES';

/** assembly/training/index.ts, which documents these. */
export interface TrainingExports extends Record<Constant, { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  prepare(hasWeights: boolean): void;
  seedRandom(high: number, low: number): void;
  useWeights(): void;
  playGames(games: number, depth: number, exactEmpties: number): void;
  learnGames(games: number, lambda: number, rate: number): number;
  countGames(games: number, times: number): void;
  weightsFromModel(): void;
  scorePosition(game: number, empties: number, depth: number, selectivity: number): number;
}

/** Some games to play. They depend on nothing else, so any thread may play them. */
export interface Batch {
  readonly kernel: KernelModule;
  /** The kernel's table, not a weights file. */
  readonly table: Int8Array;
  readonly seed: readonly [high: number, low: number];
  readonly games: number;
  readonly depth: number;
  readonly exactEmpties: number;
}

/** Starts the trainer's kernel, from this weights file or from zero. */
export function startTrainer(kernel: KernelModule, weights?: Uint8Array): TrainingExports {
  const wasm = startKernel<TrainingExports>(kernel, { clock: { checkpoint() {} } });
  if (weights) new Uint8Array(wasm.memory.buffer).set(weights, wasm.WEIGHTS_FILE.value);
  wasm.prepare(weights !== undefined);
  return wasm;
}

let player: TrainingExports | undefined;

/** Returns the games' records. */
export default function playBatch({ kernel, table, seed, games, depth, exactEmpties }: Batch): Uint8Array {
  player ??= startTrainer(kernel);
  new Int8Array(player.memory.buffer).set(table, player.WEIGHTS.value);
  player.useWeights();
  player.seedRandom(...seed);
  player.playGames(games, depth, exactEmpties);
  return new Uint8Array(
    player.memory.buffer,
    player.RECORDS.value,
    games * player.RECORD_BYTES.value,
  ).slice();
}
