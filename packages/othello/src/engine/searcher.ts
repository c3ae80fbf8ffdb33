import type { CreateSearcher } from '@gridgames/engine-kit/worker';
import type { OthelloMove } from '../othello';
import { type Assets, Kernel } from './kernel';
import type { Problem } from './problem';
import { RootSearch } from './root-search';

const OUT_OF_TIME = 'out of time';

export const createSearcher: CreateSearcher<Problem, OthelloMove, Assets> = (assets, { memoryMb }) => {
  let checkpoint: (() => void) | undefined;
  const kernel = new Kernel(assets, memoryMb, () => checkpoint?.());
  return {
    run(task, progress) {
      const search = new RootSearch(kernel, task);
      checkpoint = () => {
        if (performance.now() >= progress.deadline) throw OUT_OF_TIME;
        if (search.hasNews) progress.report(() => search.evaluations());
      };
      try {
        checkpoint();
        search.deepen(progress.deadline !== Infinity, checkpoint);
      } catch (error) {
        if (error !== OUT_OF_TIME) throw error;
      } finally {
        checkpoint = undefined;
      }
      return search.evaluations();
    },
    clear: () => kernel.clear(),
  };
};
