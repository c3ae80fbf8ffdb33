import type { Evaluation } from '@gridgames/core/bots';
import type { Task } from '../searcher';

/** A task on its way through a runner, which ends it with `onDone` or `onError` unless it is cancelled. */
export interface Job<Problem, Move> {
  readonly task: Task<Problem>;
  readonly wantsProgress: boolean;
  /** Asked at the last moment, since a worker takes a while to start. */
  timeMs(): number;
  onProgress(moves: readonly Evaluation<Move>[]): void;
  onDone(moves: readonly Evaluation<Move>[]): void;
  onError(error: unknown): void;
}

/** A place where a searcher runs, one job at a time. It allocates nothing until the first. */
export interface Runner<Problem, Move> {
  start(job: Job<Problem, Move>): void;
  /** Gives up the job in hand, of which no more is heard. */
  cancel(): void;
  clear(): void;
  /** Frees everything. A later job starts afresh. */
  dispose(): void;
}
