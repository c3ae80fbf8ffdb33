import type { Searcher } from '@gridgames/engine-kit/worker';
import { chooseMove } from './choose';
import { Kernel } from './kernel';
import type { BotMove } from './placement';
import type { Situation } from './situation';

export interface Problem {
  readonly situation: Situation;
  readonly nodes: number;
}

/** The kernel in base64, and the weights with commas between them. */
export interface Assets {
  readonly kernel: string;
  readonly weights: string;
}

/** The search has no clock and keeps nothing between tasks, so a position always gets the same move. */
export function createSearcher(assets: Assets): Searcher<Problem, BotMove> {
  const kernel = new Kernel(assets.kernel);
  kernel.setWeights(assets.weights.split(',').map(Number));
  return {
    run({ problem }) {
      const move = chooseMove(kernel, problem.situation, problem.nodes);
      const unproven = { score: 0, result: null, exact: false, pliesToEnd: null, depth: 0 };
      return [{ ...unproven, move, line: [move], nodes: kernel.nodes }];
    },
    clear() {},
  };
}
