import type { Job, Runner } from './runner';
import { createCaller, type Service } from './service';

/** Runs jobs on the calling thread. Only a job's own listener can run meanwhile, and so cancel it. */
export class InlineRunner<Request, Reply> implements Runner<Request, Reply> {
  private service: Service<Request, Reply> | null = null;
  private job: Job<Request, Reply> | null = null;

  constructor(private readonly createService: () => Service<Request, Reply>) {}

  start(job: Job<Request, Reply>): void {
    this.job = job;
    try {
      this.service ??= this.createService();
      const caller = createCaller(() => this.job !== job, job.onProgress);
      const reply = this.service.run(job.request, caller);
      if (this.job === job) job.onDone(reply);
    } catch (error) {
      if (this.job === job) job.onError(error);
    }
  }

  cancel(): void {
    this.job = null;
  }

  clear(): void {
    this.service?.clear();
  }

  dispose(): void {
    this.cancel();
    this.service = null;
  }
}
