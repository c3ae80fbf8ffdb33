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
  /** JSON: for each weight, its value alone, in a calm duel, and in danger. */
  readonly weights: string;
}

/** The searches have no clock and keep nothing between requests, so a request always gets the same reply. */
export function createSearcher(assets: Assets): Service<Request, Reply> {
  const kernel = new Kernel(assets.kernel);
  const weights: [number, number, number][] = JSON.parse(assets.weights);
  const columns = (...wanted: (0 | 1 | 2)[]) => wanted.flatMap((column) => weights.map((row) => row[column]));
  const [alone, attacked] = [columns(0, 2), columns(1, 2)];
  return {
    run(request, caller) {
      kernel.onPoll = () => caller.throwIfAborted();
      switch (request.kind) {
        case 'move':
          kernel.setWeights(request.view.isUnderAttack ? attacked : alone);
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
