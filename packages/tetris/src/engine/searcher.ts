import type { KernelModule, Service } from '@gridgames/engine-kit/worker';
import { chooseMove } from './choose';
import { Kernel } from './kernel';
import type { BotMove } from './placement';
import type { Situation } from './situation';

export interface MoveRequest {
  readonly situation: Situation;
  readonly nodes: number;
}

export interface Assets {
  readonly kernel: KernelModule;
  /** With commas between them. */
  readonly weights: string;
}

/** The search has no clock and keeps nothing between requests, so a position always gets the same move. */
export function createSearcher(assets: Assets): Service<MoveRequest, BotMove> {
  const kernel = new Kernel(assets.kernel);
  kernel.setWeights(assets.weights.split(',').map(Number));
  return {
    run: ({ situation, nodes }) => chooseMove(kernel, situation, nodes),
    clear() {},
  };
}
