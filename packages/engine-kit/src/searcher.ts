import type { Evaluation } from '@gridgames/core/bots';

/** The part of an engine that a game writes. It runs in the worker, or on the calling thread. */
export interface Searcher<Problem, Move> {
  /**
   * Returns at least the moves that the task wants, best first. Once `progress.deadline` has passed
   * it must return within a few milliseconds, and with a sensible answer even if it had no time at all.
   */
  run(task: Task<Problem>, progress: Progress<Move>): readonly Evaluation<Move>[];
  /** Forgets what earlier tasks found. */
  clear(): void;
}

/**
 * `assets` are kernels, weights and the like. They are sent to the worker, so that a package
 * holds them once.
 */
export type CreateSearcher<Problem, Move, Assets> = (
  assets: Assets,
  settings: Settings,
) => Searcher<Problem, Move>;

/** The engine's options, checked and with their defaults. */
export interface Settings {
  readonly memoryMb: number;
  readonly book: boolean;
}

/** One call of the engine. */
export interface Task<Problem> {
  /** The position, as plain data. */
  readonly problem: Problem;
  /** One best move; every move that is as good as the best; or every legal move. */
  readonly wanted: 'best' | 'ties' | 'all';
  /**
   * True for `solve`, which has no limits: the answer is exact, or the searcher throws a 'too-
   * large' GameError.
   */
  readonly mustBeExact: boolean;
  /** In plies; Infinity if there is no limit. */
  readonly depth: number;
}

/** A searcher's clock, and its line to the caller. */
export interface Progress<Move> {
  /** On the scale of `performance.now()`; Infinity if there is no time limit. */
  readonly deadline: number;
  /**
   * Offers what is known so far, best first. Call it freely: `known` is called only when a report is due.
   * If the answer is late, the caller gets the last report in its place. May throw, to end the search.
   */
  report(known: () => readonly Evaluation<Move>[]): void;
}

const REPORT_INTERVAL_MS = 40;

/** Starts the clock. `send` gets the first report, and later ones at a pace that a screen can draw. */
export function startProgress<Move>(
  timeMs: number,
  send?: (known: readonly Evaluation<Move>[]) => void,
): Progress<Move> {
  let nextReport = 0;
  return {
    deadline: timeMs === Infinity ? Infinity : performance.now() + timeMs,
    report(known) {
      if (!send || performance.now() < nextReport) return;
      nextReport = performance.now() + REPORT_INTERVAL_MS;
      send(known());
    },
  };
}
