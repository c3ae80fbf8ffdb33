import type { CreateSearcher } from '@gridgames/engine-kit/worker';
import type { OthelloMove } from '../othello';
import { type Assets, Kernel } from './kernel';
import type { Problem } from './problem';
import { RootSearch } from './root-search';

const SPENT = 'spent';

export const createSearcher: CreateSearcher<Problem, OthelloMove, Assets> = (assets, { memoryMb }) => {
  let checkpoint: (() => void) | undefined;
  const kernel = new Kernel(assets, memoryMb, () => checkpoint?.());
  return {
    run(task, progress) {
      const search = new RootSearch(kernel, task);
      checkpoint = () => {
        if (progress.spent(kernel.nodes) >= 1) throw SPENT;
        if (search.hasNews) progress.report(() => search.evaluations());
      };
      try {
        checkpoint();
        search.deepen(progress.isLimited, checkpoint);
      } catch (error) {
        if (error !== SPENT) throw error;
      } finally {
        checkpoint = undefined;
      }
      return search.evaluations();
    },
    clear: () => kernel.clear(),
  };
};
