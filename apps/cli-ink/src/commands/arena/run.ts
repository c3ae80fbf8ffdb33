import { Worker } from 'node:worker_threads';
import type { Contest, Result } from './contest';

/** Plays games 0 to `games` - 1 on several threads. Each takes the next game when it is free, so none waits for a slow one. */
export async function playContest(
  contest: Contest,
  games: number,
  threads: number,
  onResult: (result: Result) => void,
): Promise<void> {
  const workers = Array.from({ length: Math.min(threads, games) }, () => {
    const worker = new Worker(new URL('./arena-worker.js', import.meta.url), {
      workerData: contest,
      stdout: true,
    });
    // What a user's bot prints must not mix with the results.
    worker.stdout.on('data', (chunk) => process.stderr.write(chunk));
    return worker;
  });

  let next = 0;
  const keepBusy = (worker: Worker) =>
    new Promise<void>((resolve, reject) => {
      const deal = () => (next < games ? worker.postMessage(next++) : resolve());
      worker.on('message', (result: Result) => {
        onResult(result);
        deal();
      });
      worker.on('error', (error) =>
        reject(new Error(`A bot failed: ${error instanceof Error ? error.message : error}`)),
      );
      worker.on('exit', (code) => reject(new Error(`A bot ended its thread, with exit code ${code}.`)));
      deal();
    });
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
