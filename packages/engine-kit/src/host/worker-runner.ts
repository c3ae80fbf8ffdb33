import { GameError } from '@gridgames/core';
import type { FromWorker, ToWorker } from './messages';
import type { Job, Runner } from './runner';
import { startThread, type Thread, type ThreadEvents } from './thread';

/** Runs jobs in a worker, and replaces the worker when it dies. Its helpers, if it has any, start and end with it. */
export class WorkerRunner<Request, Reply> implements Runner<Request, Reply> {
  private thread: Thread | null = null;
  private helpers: Thread[] = [];
  private job: Job<Request, Reply> | null = null;
  private jobId = 0;
  /** A page has shared memory only if it is cross-origin isolated. */
  private readonly lastAborted =
    typeof SharedArrayBuffer === 'undefined' ? null : new Int32Array(new SharedArrayBuffer(4));

  constructor(
    private readonly source: string,
    private readonly loadAssets: () => unknown,
    private readonly settings: unknown,
    private readonly helperCount = 0,
  ) {}

  start(job: Job<Request, Reply>): void {
    this.job = job;
    try {
      (this.thread ?? this.spawn()).setBusy(true);
      this.post({ type: 'job', id: ++this.jobId, request: job.request, wantsProgress: !!job.onProgress });
    } catch (error) {
      this.fail((error as Error).message);
    }
  }

  /**
   * A busy worker reads no messages, so only shared memory can reach it; without that it is ended.
   * The next job may be sent at once, and waits in the worker's port for this one to notice.
   */
  cancel(): void {
    if (this.lastAborted) {
      Atomics.store(this.lastAborted, 0, this.jobId);
      this.takeJob();
    } else {
      this.dispose();
    }
  }

  clear(): void {
    this.post({ type: 'clear' });
  }

  dispose(): void {
    this.thread?.terminate();
    for (const helper of this.helpers) helper.terminate();
    this.thread = null;
    this.helpers = [];
    this.job = null;
  }

  private spawn(): Thread {
    const { settings, lastAborted } = this;
    const assets = this.loadAssets();
    const events: ThreadEvents = {
      onMessage: (message: FromWorker<Reply>) => this.thread === thread && this.receive(message),
      onDeath: (cause) => this.thread === thread && this.fail(cause),
    };
    const thread = startThread(this.source, events);
    this.thread = thread;
    this.post({ type: 'start', assets, settings, lastAborted });
    for (let index = 1; index <= this.helperCount; index++) {
      const helper = startThread(this.source, events);
      this.helpers.push(helper);
      helper.setBusy(false);
      helper.post({ type: 'help', assets, index } satisfies ToWorker<Request>);
    }
    return thread;
  }

  private receive(message: FromWorker<Reply>): void {
    if (!this.job || message.id !== this.jobId) return;
    switch (message.type) {
      case 'progress':
        this.job.onProgress?.(message.reply);
        break;
      case 'done':
        this.takeJob()?.onDone(message.reply);
        break;
      case 'failed':
        if (message.code) this.takeJob()?.onError(new GameError(message.code, message.message));
        else this.fail(message.message);
    }
  }

  private fail(cause: string): void {
    const { job } = this;
    this.dispose();
    job?.onError(new Error(`The engine's worker stopped: ${cause}`));
  }

  private takeJob(): Job<Request, Reply> | null {
    const { job } = this;
    this.job = null;
    this.thread?.setBusy(false);
    return job;
  }

  private post(message: ToWorker<Request>): void {
    this.thread?.post(message);
  }
}
