import type { Evaluation } from '@gridgames/core/bots';
import { type Progress, type Searcher, startProgress, type Task } from '../searcher';
import type { Job, Runner } from './runner';

/** Runs jobs on the calling thread, to their end. */
export class InlineRunner<Problem, Move> implements Runner<Problem, Move> {
  private searcher: Searcher<Problem, Move> | null = null;
  private job: Job<Problem, Move> | null = null;

  constructor(private readonly createSearcher: () => Searcher<Problem, Move>) {}

  run(task: Task<Problem>, progress: Progress<Move>): readonly Evaluation<Move>[] {
    this.searcher ??= this.createSearcher();
    return this.searcher.run(task, progress);
  }

  start(job: Job<Problem, Move>): void {
    this.job = job;
    const send = (moves: readonly Evaluation<Move>[]) => {
      job.onProgress(moves);
      // The listener is the only code that can run meanwhile, and it may have cancelled the job.
      if (this.job !== job) throw new Error('The search was cancelled.');
    };
    try {
      const progress = startProgress(job.timeMs(), job.wantsProgress ? send : undefined);
      job.onDone(this.run(job.task, progress));
    } catch (error) {
      if (this.job === job) job.onError(error);
    }
  }

  cancel(): void {
    this.job = null;
  }

  clear(): void {
    this.searcher?.clear();
  }

  dispose(): void {
    this.cancel();
    this.searcher = null;
  }
}
