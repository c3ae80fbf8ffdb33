import type { Random } from '@gridgames/core';
import { type KernelMemory, type KernelModule, startKernel } from '@gridgames/engine-kit/worker';
import { EMBEDDING_BYTES } from '../src/engine/network';
import type { Game, Sample } from './self-play';

/** As in assembly/trainer/index.ts. */
interface Exports {
  readonly memory: KernelMemory;
  readonly valueLoss: { readonly value: number };
  readonly policyLoss: { readonly value: number };
  movesAddress(): number;
  embeddingAddress(): number;
  headsAddress(): number;
  headsBytes(): number;
  randomize(seed: number): void;
  readEmbedding(): void;
  writeEmbedding(): void;
  learn(count: number, renju: boolean, target: number, best: number): void;
  descend(rate: number, samples: number): void;
}

const BATCH = 256;
/** Adam starts afresh in each fit, and needs some steps to learn the size of the gradients. */
const WARM_UP_STEPS = 30;

/** Fits the network to games. */
export class Trainer {
  private readonly exports: Exports;
  private readonly bytes: Uint8Array;
  private readonly movesAddress: number;

  /** Without weights it starts from random ones. */
  constructor(
    kernel: KernelModule,
    weights: Uint8Array | undefined,
    private readonly random: Random,
  ) {
    const exports = startKernel<Exports>(kernel, {});
    this.exports = exports;
    this.bytes = new Uint8Array(exports.memory.buffer);
    this.movesAddress = exports.movesAddress();
    if (weights) {
      this.bytes.set(weights.subarray(0, EMBEDDING_BYTES), exports.embeddingAddress());
      this.bytes.set(weights.subarray(EMBEDDING_BYTES), exports.headsAddress());
      exports.readEmbedding();
    } else exports.randomize(random.int(2 ** 31));
  }

  get weights(): Uint8Array {
    const { bytes, exports } = this;
    exports.writeEmbedding();
    const embedding = bytes.subarray(exports.embeddingAddress()).subarray(0, EMBEDDING_BYTES);
    return Buffer.concat([
      embedding,
      bytes.subarray(exports.headsAddress()).subarray(0, exports.headsBytes()),
    ]);
  }

  /** The mean squared error of the value, and the cross entropy of the move. It learns nothing. */
  measure(games: readonly Game[]): { value: number; policy: number } {
    const sums = { value: 0, policy: 0, values: 0, policies: 0 };
    for (const game of games) {
      for (const sample of game.samples) {
        this.learn(game, sample);
        sums.value += this.exports.valueLoss.value;
        sums.values++;
        sums.policy += this.exports.policyLoss.value;
        if (this.exports.policyLoss.value > 0) sums.policies++;
      }
    }
    this.exports.descend(0, sums.values);
    return { value: sums.value / sums.values, policy: sums.policy / sums.policies };
  }

  /** Draws this many samples at random, while the learning rate falls from `rate` to nothing. */
  fit(games: readonly Game[], samples: number, rate: number): void {
    const owners = games.flatMap((game) => game.samples.map(() => game));
    const steps = Math.ceil(samples / BATCH);
    for (let step = 0; step < steps; step++) {
      for (let drawn = 0; drawn < BATCH; drawn++) {
        const game = this.random.pick(owners);
        this.learn(game, this.random.pick(game.samples));
      }
      this.exports.descend(rate * Math.min((step + 1) / WARM_UP_STEPS, 1 - step / steps), BATCH);
    }
  }

  private learn({ moves, renju }: Game, [count, target, best]: Sample): void {
    this.bytes.set(moves, this.movesAddress);
    this.exports.learn(count, renju, target, best);
  }
}
