import type { CreateSearcher, KernelModule } from '@gridgames/engine-kit/worker';
import { Kernel } from './kernel';
import type { Problem } from './problem';
import { RootSearch } from './root-search';

export type Assets = KernelModule;

export const createSearcher: CreateSearcher<Problem, number, Assets> = (module, { memoryMb }) => {
  let search: RootSearch;
  const kernel = new Kernel(module, memoryMb, () => search.checkpoint());
  return {
    run(task, progress) {
      search = new RootSearch(kernel, task, progress);
      return search.run();
    },
    // Every task starts afresh.
    clear() {},
  };
};
