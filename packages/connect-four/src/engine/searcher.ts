import type { Evaluation } from '@gridgames/core/bots';
import type { Progress, Searcher, Settings, Task } from '@gridgames/engine-kit/worker';
import { type EncodedPosition, openColumns } from './encoding';
import { fitsKernel, Kernel, type KernelBuilds } from './kernel';
import { LineSearch } from './line-search/line-search';
import { answer, evaluate, isExact, type RootMove, select, solvedMove } from './ranking';

type Answer = Evaluation<number>[];

/** Searched whatever the limits say: enough to block, and to see a double threat coming. */
const MIN_DEPTH = 2;
/** Under a limit, the kernel has the start and the end of it, and the line search the part between these. */
const ESTIMATING_FROM = 0.1;
const ESTIMATING_UNTIL = 0.4;
/** With less time than this, starting the kernel would use it all. */
const MIN_KERNEL_MS = 1;

/** Sizes of the line search's table, as powers of two: 1 MiB, and 16. */
const SMALL_TABLE = 16;
const LARGE_TABLE = 20;

/** Chooses between the two searches, and under a limit puts their findings together. */
export function createSearcher(
  builds: KernelBuilds,
  { memoryMb }: Settings,
): Searcher<EncodedPosition, number> {
  let kernel: Kernel | undefined;

  return {
    run(task, progress) {
      const { position } = task;
      if (!fitsKernel(position.shape) || task.depth < position.empties || task.timeMs < MIN_KERNEL_MS) {
        return searchLines(task, progress, memoryMb);
      }
      if (!kernel) {
        kernel = new Kernel(builds, memoryMb);
        if (!progress.isLimited) kernel.touchMemory();
      }
      kernel.begin(position);
      return (progress.isLimited ? searchWithinLimits : searchExactly)(kernel, task, progress);
    },
    clear: () => kernel?.clear(),
  };
}

function searchLines(task: Task<EncodedPosition>, progress: Progress<number>, memoryMb: number): Answer {
  // Clearing a table takes time too, so it is no larger than the search can fill.
  const nodes = task.nodes === Infinity ? task.timeMs * task.nodesPerMs : task.nodes;
  const useful = Math.min(6 + 2 * task.depth, Math.max(10, Math.log2(nodes)));
  const search = new LineSearch(
    task,
    Math.floor(Math.min(useful, SMALL_TABLE + Math.log2(memoryMb), LARGE_TABLE)),
  );
  const known = () => answer(task, search.known, search.nodes);
  const shouldStop = () => {
    if (search.depth > 0) progress.report(known);
    return progress.spent(search.nodes) >= 1 && search.depth >= MIN_DEPTH;
  };
  while (search.depth < task.depth && !search.isFinished && !shouldStop() && search.deepen(shouldStop));
  return known();
}

function searchExactly(kernel: Kernel, task: Task<EncodedPosition>, progress: Progress<number>): Answer {
  kernel.search(task, () => {
    progress.report(() => answer(task, knownSoFar(kernel, task, []), kernel.nodes));
    return progress.spent(kernel.nodes) >= 1;
  });
  return exactAnswer(kernel, task, kernel.nodes);
}

function searchWithinLimits(kernel: Kernel, task: Task<EncodedPosition>, progress: Progress<number>): Answer {
  // Every move is estimated, since the kernel may refute the ones that look best.
  const lines = new LineSearch({ position: task.position, wanted: 'all', top: Infinity }, SMALL_TABLE);
  lines.deepen(() => false);
  const nodes = () => kernel.nodes + lines.nodes;
  const known = () => answer(task, knownSoFar(kernel, task, lines.known), nodes());
  const until = (share: number) => () => {
    progress.report(known);
    return progress.spent(nodes()) >= share;
  };

  if (kernel.search(task, until(ESTIMATING_FROM))) return exactAnswer(kernel, task, nodes());
  while (!lines.isFinished && lines.deepen(until(ESTIMATING_UNTIL)));
  return kernel.search(task, until(1)) ? exactAnswer(kernel, task, nodes()) : known();
}

/** The wanted moves with their lines, once the kernel has finished. */
function exactAnswer(kernel: Kernel, task: Task<EncodedPosition>, nodes: number): Answer {
  const { position } = task;
  const moves =
    task.wanted === 'best'
      ? [kernel.bestMove]
      : select(task, knownSoFar(kernel, task, [])).chosen.map(({ line }) => line[0]!);
  return moves.map((move) =>
    evaluate(
      solvedMove(kernel.bounds(move).lower, kernel.line(move), position.empties),
      true,
      position,
      nodes,
    ),
  );
}

function knownSoFar(
  kernel: Kernel,
  { position }: Task<EncodedPosition>,
  estimates: readonly RootMove[],
): RootMove[] {
  return openColumns(position).map((move) => {
    const bounds = kernel.bounds(move);
    if (isExact(bounds)) return solvedMove(bounds.lower, [move], position.empties);
    const other = estimates.find(({ line }) => line[0] === move);
    if (!other) return { ...bounds, estimate: 0, depth: 0, line: [move] };
    return {
      ...other,
      lower: Math.max(bounds.lower, other.lower),
      upper: Math.min(bounds.upper, other.upper),
    };
  });
}
