import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type Contest, type Job, pairingsOf, type Result } from './contest';

function* jobsOf(contest: Contest): Generator<Job> {
  for (const pairing of pairingsOf(contest)) {
    for (let index = 0; index < contest.games; index++) yield { ...pairing, index };
  }
}

/** Plays a contest on several threads. Each takes the next game when it is free, so none waits for a slow one. */
export async function playContest(
  contest: Contest,
  threads: number,
  onResult: (result: Result) => void,
): Promise<void> {
  const jobs = jobsOf(contest);
  const workers = Array.from({ length: threads }, () => {
    const worker = new Worker(new URL('./arena-worker.js', import.meta.url), { workerData: contest });
    const deal = () => worker.postMessage(jobs.next().value ?? null);
    worker.on('message', (result: Result) => {
      onResult(result);
      deal();
    });
    deal();
    return worker;
  });
  try {
    await Promise.all(workers.map((worker) => once(worker, 'exit')));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
