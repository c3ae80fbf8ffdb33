import { type CreateSearcher, createMemory, type KernelModule } from '@gridgames/engine-kit/worker';
import type { OthelloMove } from '../othello';
import type { EncodedPosition } from './encoding';
import { Kernel, OWN_PAGES } from './kernel';
import { RootSearch } from './root-search';
import { LeadingKernel, type Team } from './threads';

export interface Assets {
  readonly kernel: KernelModule;
  /** In base64. */
  readonly weights: string;
  /** For an engine with `threads`. */
  readonly team?: Team;
}

const SPENT = 'spent';

export const createSearcher: CreateSearcher<EncodedPosition, OthelloMove, Assets> = (
  assets,
  { memoryMb, threads },
) => {
  let checkpoint: (() => void) | undefined;
  const onCheckpoint = () => checkpoint?.();
  const kernel =
    assets.team && threads > 1
      ? new LeadingKernel(assets.team, onCheckpoint)
      : new Kernel(assets.kernel, createMemory(OWN_PAGES, memoryMb), onCheckpoint);
  kernel.load(assets.weights, memoryMb);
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
