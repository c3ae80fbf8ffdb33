import { GameError } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import { LineSearch, rank } from '@gridgames/engine-kit/lines';
import type { Progress, Searcher, Settings, Task } from '@gridgames/engine-kit/worker';
import { ColumnBoard } from './column-board';
import { exactly, provisional, roughly } from './evaluation';
import { fitsKernel, Kernel, type KernelBuilds } from './kernel';
import { openColumns, type Problem } from './problem';

/** Searched whatever the clock says: enough to block, and to see a double threat coming. */
const LEAST_DEPTH = 2;
/**
 * Past the kernel's size, `solve` takes on an ending of this many cells; otherwise it
 * refuses after a short try.
 */
const MOST_EMPTIES_TO_SOLVE = 24;
const NODES_TO_TRY = 1_000_000;
/**
 * With a time limit, the kernel has the start and the end of it, and the line search the
 * part between these.
 */
const GUESSING_FROM = 0.1;
const GUESSING_UNTIL = 0.4;
/** With less time than this, starting the kernel would use it all. */
const LEAST_KERNEL_MS = 1;

/** Sizes of the line search's table, as powers of two: 1 MiB, and 16. */
const SMALL_TABLE = 16;
const LARGE_TABLE = 20;

/** Chooses between the two searches, and under a time limit puts their findings together. */
export function createSearcher(builds: KernelBuilds, { memoryMb }: Settings): Searcher<Problem, number> {
  let kernel: Kernel | undefined;

  return {
    run(task, progress) {
      const { problem } = task;
      const timeMs = progress.deadline === Infinity ? Infinity : progress.deadline - performance.now();
      if (!fitsKernel(problem.shape) || task.depth < problem.empties || timeMs < LEAST_KERNEL_MS) {
        // Clearing a table takes time too, so it is no larger than the search can fill.
        const useful = Math.min(6 + 2 * task.depth, 10 + Math.log2(Math.max(timeMs, 1)));
        const tableLog2 = Math.floor(Math.min(useful, SMALL_TABLE + Math.log2(memoryMb), LARGE_TABLE));
        return searchLines(task, progress, tableLog2);
      }
      if (!kernel) {
        kernel = new Kernel(builds, memoryMb);
        if (timeMs === Infinity) kernel.touchMemory();
      }
      kernel.begin(problem);
      return timeMs === Infinity
        ? searchExactly(kernel, task, progress)
        : searchInTime(kernel, task, progress);
    },
    clear: () => kernel?.clear(),
  };
}

function searchLines(
  task: Task<Problem>,
  progress: Progress<number>,
  tableLog2: number,
): Evaluation<number>[] {
  const search = new LineSearch(new ColumnBoard(task.problem), task.wanted, tableLog2);
  const mostNodes =
    task.mustBeExact && task.problem.empties > MOST_EMPTIES_TO_SOLVE ? NODES_TO_TRY : Infinity;
  const isSpent = () =>
    search.depth >= LEAST_DEPTH && (search.nodes > mostNodes || performance.now() >= progress.deadline);
  let known: Evaluation<number>[] = [];
  const shouldStop = () => {
    if (known.length > 0) progress.report(() => known);
    return isSpent();
  };
  while (search.depth < task.depth && !search.isFinished && !isSpent() && search.deepen(shouldStop)) {
    known = search.evaluations();
    if (task.wanted === 'best' && !search.isFinished) known = provisional(known);
  }
  if (task.mustBeExact && !search.isFinished) {
    const { rows, cols } = task.problem.shape;
    throw new GameError(
      'too-large',
      `A board of ${cols} columns and ${rows} rows can be solved only with a short win in sight or at most ${MOST_EMPTIES_TO_SOLVE} empty cells; analyze it within a time limit instead.`,
    );
  }
  return known;
}

function searchExactly(
  kernel: Kernel,
  task: Task<Problem>,
  progress: Progress<number>,
): Evaluation<number>[] {
  kernel.search(task.wanted, () => {
    progress.report(() => knownSoFar(kernel, task, []));
    return false;
  });
  return answer(kernel, task);
}

function searchInTime(kernel: Kernel, task: Task<Problem>, progress: Progress<number>): Evaluation<number>[] {
  const { problem, wanted } = task;
  const start = performance.now();
  // Every move is estimated, since the kernel may refute the one that looks best.
  const lines = new LineSearch(new ColumnBoard(problem), 'all', SMALL_TABLE);
  lines.deepen(() => false);
  let guesses = lines.evaluations();
  const until = (share: number) => () => {
    progress.report(() => knownSoFar(kernel, task, guesses));
    return performance.now() >= start + share * (progress.deadline - start);
  };

  if (kernel.search(wanted, until(GUESSING_FROM))) return answer(kernel, task);
  while (!lines.isFinished && lines.deepen(until(GUESSING_UNTIL))) guesses = lines.evaluations();
  return kernel.search(wanted, until(1)) ? answer(kernel, task) : knownSoFar(kernel, task, guesses);
}

/** The wanted moves, once the kernel has finished. */
function answer(kernel: Kernel, { problem, wanted }: Task<Problem>): Evaluation<number>[] {
  const { nodes } = kernel;
  const evaluate = (move: number) =>
    exactly(kernel.bounds(move).lower, kernel.line(move), problem.empties, nodes);
  if (wanted === 'best') return [evaluate(kernel.bestMove)];
  const moves = openColumns(problem);
  if (wanted === 'all') return rank(moves.map(evaluate));
  return moves
    .filter((move) => kernel.bounds(move).lower === kernel.bounds(kernel.bestMove).lower)
    .map(evaluate);
}

function knownSoFar(
  kernel: Kernel,
  { problem, wanted }: Task<Problem>,
  guesses: readonly Evaluation<number>[],
): Evaluation<number>[] {
  const nodes = kernel.nodes + (guesses[0]?.nodes ?? 0);
  const ranked = rank(
    openColumns(problem).map((move) => {
      const bounds = kernel.bounds(move);
      if (bounds.lower === bounds.upper) return exactly(bounds.lower, [move], problem.empties, nodes);
      const guess = guesses.find((other) => other.move === move);
      return roughly(move, bounds, nodes, guess);
    }),
  );
  return wanted === 'best' ? provisional(ranked) : ranked;
}
