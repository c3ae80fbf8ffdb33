import type { Evaluation } from '@gridgames/core/bots';

/** The part of an engine that a board game writes. It runs in a worker, or on the calling thread. */
export interface Searcher<Position, Move> {
  /**
   * Returns the moves that the task wants, best first. Once `progress.spent` reaches 1 it must return
   * within a few milliseconds, and with a sensible answer even if it had no time at all.
   */
  run(task: Task<Position>, progress: Progress<Move>): readonly Evaluation<Move>[];
  /** Forgets everything: the next task must go node for node as it would in a new searcher. */
  clear(): void;
}

/** `assets` are compiled kernels, weights and the like. */
export type CreateSearcher<Position, Move, Assets> = (
  assets: Assets,
  settings: Settings,
) => Searcher<Position, Move>;

/** One searcher's part of the engine's options. */
export interface Settings {
  readonly memoryMb: number;
  readonly book: boolean;
  /** How many threads share each search. More than 1 only in a worker, and where there is shared memory. */
  readonly threads: number;
}

/** One call of the engine. A limit that was not given is Infinity. */
export interface Task<Position> {
  /** As plain data. */
  readonly position: Position;
  /**
   * One best move; every move that is as good as the best; or the `top` best moves. With the first two,
   * `exact` and `result` speak of the position: no move that is left out is better, or for 'ties' as good.
   */
  readonly wanted: 'best' | 'ties' | 'all';
  readonly top: number;
  /** True for `solve`, whose `nodes` end the task with a 'too-large' error in place of an answer. */
  readonly mustBeExact: boolean;
  /** In plies. */
  readonly depth: number;
  readonly nodes: number;
  readonly timeMs: number;
  /** About how fast this position is searched. It stands in for a clock that does not move. */
  readonly nodesPerMs: number;
}

/** A searcher's budget, and its line to the caller. */
export interface Progress<Move> {
  /** Whether time or nodes may cut the search short, so that it needs an answer at any moment. */
  readonly isLimited: boolean;
  /**
   * The share of the limits that has gone, given the task's nodes so far; from 1 up, the search must end.
   * Call it about once a millisecond. It throws when the call is aborted, or `solve` has run out of nodes.
   */
  spent(nodes: number): number;
  /** Offers what is known so far, best first. Call it freely: `known` is called only when a report is due. */
  report(known: () => readonly Evaluation<Move>[]): void;
}
