import { GameError } from '@gridgames/core';
import type { Reply, Request } from '../protocol';
import type { Settings } from '../searcher';
import type { Job, Runner } from './runner';
import { startThread, type Thread } from './thread';

/** Runs jobs in a worker, and replaces the worker when it dies or has to be stopped. */
export class WorkerRunner<Problem, Move> implements Runner<Problem, Move> {
  private thread: Thread | null = null;
  private isReady = false;
  private job: Job<Problem, Move> | null = null;

  constructor(
    private readonly source: string,
    private readonly assets: unknown,
    private readonly settings: Settings,
  ) {}

  start(job: Job<Problem, Move>): void {
    this.job = job;
    try {
      (this.thread ?? this.spawn()).setBusy(true);
    } catch (error) {
      this.fail((error as Error).message);
    }
    if (this.isReady) this.sendJob();
  }

  /** A worker that is searching reads no messages, and pages seldom have shared memory, so it is ended. */
  cancel(): void {
    if (this.isReady) this.dispose();
    else this.takeJob();
  }

  clear(): void {
    this.post({ type: 'clear' });
  }

  dispose(): void {
    this.thread?.terminate();
    this.thread = null;
    this.isReady = false;
    this.job = null;
  }

  private spawn(): Thread {
    const thread = startThread(this.source, {
      onMessage: (reply: Reply<Move>) => this.thread === thread && this.receive(reply),
      onDeath: (cause) => this.thread === thread && this.fail(cause),
    });
    this.thread = thread;
    this.post({ type: 'start', assets: this.assets, settings: this.settings });
    return thread;
  }

  private sendJob(): void {
    const { job } = this;
    if (job)
      this.post({ type: 'task', task: job.task, timeMs: job.timeMs(), wantsProgress: job.wantsProgress });
  }

  private receive(reply: Reply<Move>): void {
    switch (reply.type) {
      case 'ready':
        this.isReady = true;
        this.sendJob();
        break;
      case 'progress':
        this.job?.onProgress(reply.moves);
        break;
      case 'done':
        this.takeJob()?.onDone(reply.moves);
        break;
      case 'failed':
        if (reply.code) this.takeJob()?.onError(new GameError(reply.code, reply.message));
        else this.fail(reply.message);
    }
  }

  private fail(cause: string): void {
    const { job } = this;
    this.dispose();
    job?.onError(new Error(`The engine's worker stopped: ${cause}`));
  }

  private takeJob(): Job<Problem, Move> | null {
    const { job } = this;
    this.job = null;
    this.thread?.setBusy(false);
    return job;
  }

  private post(request: Request<Problem>): void {
    this.thread?.post(request);
  }
}
