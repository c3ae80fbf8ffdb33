import type { ErrorCode } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import type { Settings, Task } from './searcher';

/** To the worker. A task is sent only after "ready", and only when the one before it has ended. */
export type Request<Problem> =
  | { type: 'start'; assets: unknown; settings: Settings }
  | { type: 'task'; task: Task<Problem>; timeMs: number; wantsProgress: boolean }
  | { type: 'clear' };

/** From the worker. A copied error would lose its `code`, so it goes as its parts. */
export type Reply<Move> =
  | { type: 'ready' }
  | { type: 'progress' | 'done'; moves: readonly Evaluation<Move>[] }
  | { type: 'failed'; code: ErrorCode | null; message: string };

/** Node's worker_threads, or undefined in a browser. Reached this way, it is invisible to bundlers. */
export function nodeThreads(): typeof import('node:worker_threads') | undefined {
  return globalThis.process?.getBuiltinModule?.('node:worker_threads');
}
