import { GameError } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import type { Caller, CreateService } from '../host/service';
import type { CreateSearcher, Progress, Searcher, Settings, Task } from './searcher';

export type Ranking<Move> = readonly Evaluation<Move>[];

/** A table's size changes the search, so one that must go the same way anywhere gets the least that any engine has. */
const REPEATABLE_TABLE_MB = 1;

/** Starts a task's clock. */
function startProgress<Move>(task: Task<unknown>, caller: Caller<Ranking<Move>>): Progress<Move> {
  const { mustBeExact, timeMs, nodesPerMs } = task;
  const start = timeMs === Infinity ? 0 : performance.now();

  function timeShare(nodes: number): number {
    if (timeMs === Infinity) return 0;
    // On Cloudflare the clock stands still while a program computes, so the work done must tell the time.
    const elapsed = performance.now() - start || nodes / nodesPerMs;
    return elapsed >= timeMs ? 1 : elapsed / timeMs;
  }

  return {
    isLimited: !mustBeExact && Math.min(timeMs, task.nodes) < Infinity,
    spent(nodes) {
      caller.throwIfAborted();
      if (!mustBeExact) return Math.max(nodes / task.nodes, timeShare(nodes));
      if (nodes <= task.nodes) return 0;
      throw new GameError(
        'too-large',
        `The position is too large to solve within ${task.nodes.toLocaleString('en-US')} nodes; raise the limit, or analyze it instead.`,
      );
    },
    report: caller.report,
  };
}

/** A board game's searcher as a service for the host. */
export function searchService<Position, Move, Assets>(
  createSearcher: CreateSearcher<Position, Move, Assets>,
): CreateService<Task<Position>, Ranking<Move>, Assets, Settings> {
  return (assets, settings) => {
    let main: Searcher<Position, Move> | undefined;
    let repeatable: Searcher<Position, Move> | undefined;

    function searcherFor({ nodes, mustBeExact }: Task<Position>): Searcher<Position, Move> {
      if (mustBeExact || nodes === Infinity) {
        main ??= createSearcher(assets, settings);
        return main;
      }
      repeatable?.clear();
      repeatable ??= createSearcher(assets, { ...settings, memoryMb: REPEATABLE_TABLE_MB, threads: 1 });
      return repeatable;
    }

    return {
      // The searcher is made first, so that loading it takes nothing from the thinking time.
      run: (task, caller) => searcherFor(task).run(task, startProgress(task, caller)),
      clear: () => main?.clear(),
    };
  };
}
