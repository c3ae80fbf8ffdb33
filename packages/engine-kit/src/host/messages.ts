import type { ErrorCode } from '@gridgames/core';

/** Jobs are numbered from 1. `lastAborted` is shared memory, where there is any, and holds such a number. */
export type ToWorker<Request> =
  | { type: 'start'; assets: unknown; settings: unknown; lastAborted: Int32Array | null }
  | { type: 'help'; assets: unknown; index: number }
  | { type: 'job'; id: number; request: Request; wantsProgress: boolean }
  | { type: 'clear' };

/** A copied error would lose its `code`, so it goes as its parts. */
export type FromWorker<Reply> =
  | { type: 'progress' | 'done'; id: number; reply: Reply }
  | { type: 'failed'; id: number; code: ErrorCode | null; message: string };
