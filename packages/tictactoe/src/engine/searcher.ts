import type { CreateSearcher } from '@gridgames/engine-kit/worker';
import { Kernel } from './kernel';
import type { Problem } from './problem';
import { RootSearch } from './root-search';

/** The kernel, as base64. */
export type Assets = string;

export const createSearcher: CreateSearcher<Problem, number, Assets> = (binary, { memoryMb }) => {
  let kernel: Kernel | undefined;
  let search: RootSearch;
  return {
    run(task, progress) {
      kernel ??= new Kernel(binary, memoryMb, () => search.checkpoint());
      search = new RootSearch(kernel, task, progress);
      return search.run();
    },
    // Every task starts afresh.
    clear() {},
  };
};
