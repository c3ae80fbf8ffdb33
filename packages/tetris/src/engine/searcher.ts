import type { KernelModule, Service } from '@gridgames/engine-kit/worker';
import { chooseMove } from './choose';
import { Kernel } from './kernel';
import {
  countSolved,
  listSolutions,
  type PatternProblem,
  type PerfectClearProgress,
  type QueueProblem,
  solveQueue,
} from './perfect-clear-search';
import type { BotMove, Placement } from './placement';
import type { CheckedView } from './view';

export type Request =
  | { readonly kind: 'move'; readonly view: CheckedView; readonly nodes: number }
  | { readonly kind: 'clear'; readonly problem: QueueProblem }
  | { readonly kind: 'chance' | 'solutions'; readonly problem: PatternProblem };

export interface Replies {
  readonly move: BotMove;
  readonly clear: readonly Placement[] | null;
  readonly chance: { readonly solved: number; readonly total: number };
  readonly solutions: readonly (readonly Placement[])[];
}

export type Reply = Replies[keyof Replies] | PerfectClearProgress;

export interface Assets {
  readonly kernel: KernelModule;
  /** With commas between them. */
  readonly weights: string;
}

/** The searches have no clock and keep nothing between requests, so a request always gets the same reply. */
export function createSearcher(assets: Assets): Service<Request, Reply> {
  const kernel = new Kernel(assets.kernel);
  kernel.setWeights(assets.weights.split(',').map(Number));
  return {
    run(request, caller) {
      kernel.onPoll = () => caller.throwIfAborted();
      switch (request.kind) {
        case 'move':
          return chooseMove(kernel, request.view, request.nodes);
        case 'clear':
          return solveQueue(kernel, request.problem);
        case 'chance':
          return countSolved(kernel, request.problem, caller);
        case 'solutions':
          return listSolutions(kernel, request.problem, caller);
      }
    },
    clear() {},
  };
}
