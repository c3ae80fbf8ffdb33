import type { CreateSearcher, KernelModule } from '@gridgames/engine-kit/worker';
import type { EncodedPosition } from './encoding';
import { Kernel } from './kernel';
import { RootSearch } from './root-search';

export type Assets = KernelModule;

export const createSearcher: CreateSearcher<EncodedPosition, number, Assets> = (module, { memoryMb }) => {
  let search: RootSearch;
  const kernel = new Kernel(module, memoryMb, () => search.checkpoint());
  return {
    run(task, progress) {
      // These answers must repeat. A search by time gains from what earlier ones found.
      if (task.depth < Infinity || task.mustBeExact) kernel.clear();
      search = new RootSearch(kernel, task, progress);
      return search.run();
    },
    clear: () => kernel.clear(),
  };
};
