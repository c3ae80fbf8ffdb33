// The perfect clear searches, on problems that have been checked.

import { GameError } from '@gridgames/core';
import type { Caller } from '@gridgames/engine-kit/worker';
import { BOARD_WIDTH, type Stack } from '../collision';
import type { Field, Kernel, PerfectClearSearch } from './kernel';
import { type Pattern, queuesOf } from './pattern';
import type { Placement } from './placement';
import { NO_PIECE, QUEUES_PER_TREE } from './queue-tree';

/** How far a search over a pattern has come. */
export interface PerfectClearProgress {
  /** The queues that are solved so far; or the solutions, where those are asked for. */
  readonly found: number;
  /** How many queues are done with. It rises in steps of 5,040. */
  readonly searched: number;
  readonly total: number;
}

export interface QueueProblem extends Field {
  /** As letters. With hold, the first is as good as held. */
  readonly queue: string;
  /** How many placements must be made before hold can be used; null if it never can. */
  readonly swapsFrom: number | null;
  readonly maxRows: number;
  readonly nodes: number;
}

export interface PatternProblem extends Field {
  readonly pattern: Pattern;
  readonly hold: boolean;
  readonly rows: number;
  readonly nodes: number;
}

const MAX_SOLUTIONS = 100_000;
/** Later than the last of the 50 pieces that twenty rows take. */
const NEVER = 64;

/** How many pieces fill the lowest rows, which hold the whole stack. It may be a fraction. */
export function piecesToFill(stack: Stack, rows: number): number {
  let empty = rows * BOARD_WIDTH;
  for (const row of stack) for (let cells = row; cells !== 0; cells &= cells - 1) empty--;
  return empty / 4;
}

/** The spare piece, and then one for each placement. */
function withSpare(queue: string, pieces: number, hold: boolean): string {
  return (hold ? queue + NO_PIECE : NO_PIECE + queue).slice(0, pieces + 1);
}

/** Runs searches on one budget of nodes. */
function budgeted(kernel: Kernel, nodes: number): (search: Omit<PerfectClearSearch, 'nodes'>) => void {
  let left = nodes;
  return (search) => {
    const tried = kernel.perfectClears({ ...search, nodes: left });
    if (tried === null) {
      throw new GameError('too-large', `No answer after ${nodes} placements; raise nodes, or lower height.`);
    }
    left -= tried;
  };
}

export function solveQueue(kernel: Kernel, problem: QueueProblem): Placement[] | null {
  const { stack, rules, queue, swapsFrom, maxRows } = problem;
  const search = budgeted(kernel, problem.nodes);
  for (let rows = Math.max(stack.length, 1); rows <= maxRows; rows++) {
    const pieces = piecesToFill(stack, rows);
    if (!Number.isInteger(pieces) || pieces === 0 || pieces > queue.length) continue;
    const queues = [withSpare(queue, pieces, swapsFrom !== null)];
    search({ stack, rules, rows, queues, swapsFrom: swapsFrom ?? NEVER });
    if (kernel.unsolved === 0) return kernel.readMoves(pieces);
  }
  return null;
}

/** Searches a pattern's queues a tree at a time. With `tilings`, it looks for those in place of solved queues. */
export function countSolved(
  kernel: Kernel,
  { stack, rules, pattern, hold, rows, nodes }: PatternProblem,
  caller: Caller<PerfectClearProgress>,
  tilings?: { readonly onTiling: PerfectClearSearch['onTiling']; count(): number },
): { solved: number; total: number } {
  const search = budgeted(kernel, nodes);
  const pieces = piecesToFill(stack, rows);
  const all = queuesOf(pattern);
  let solved = 0;
  for (let searched = 0; searched < all.length; searched += QUEUES_PER_TREE) {
    const queues = all
      .slice(searched, searched + QUEUES_PER_TREE)
      .map((queue) => withSpare(queue, pieces, hold));
    const solvedSoFar = () => solved + queues.length - kernel.unsolved;
    kernel.onPoll = () => {
      caller.throwIfAborted();
      caller.report(() => ({ found: tilings?.count() ?? solvedSoFar(), searched, total: all.length }));
    };
    search({ stack, rules, rows, queues, swapsFrom: hold ? 0 : NEVER, onTiling: tilings?.onTiling });
    kernel.onPoll();
    solved = solvedSoFar();
  }
  return { solved, total: all.length };
}

export function listSolutions(
  kernel: Kernel,
  problem: PatternProblem,
  caller: Caller<PerfectClearProgress>,
): Placement[][] {
  const solutions = new Map<bigint, Placement[]>();
  function onTiling(tiling: bigint, pieces: number): void {
    if (solutions.has(tiling)) return;
    solutions.set(tiling, kernel.readMoves(pieces));
    if (solutions.size > MAX_SOLUTIONS) {
      throw new GameError('too-large', "There are over 100,000 solutions; fix more of the pattern's pieces.");
    }
  }
  countSolved(kernel, problem, caller, { onTiling, count: () => solutions.size });
  return [...solutions.values()];
}
