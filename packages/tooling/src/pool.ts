import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { Tinypool } from 'tinypool';

export interface Pool<Task, Result> {
  run(task: Task): Promise<Result>;
  destroy(): Promise<void>;
}

/** Runs a module's default export on worker threads, whose time `cpuSeconds` counts. */
export async function createPool<Task, Result>(entry: string, threads: number): Promise<Pool<Task, Result>> {
  // Worker threads do not inherit tsx, so they get a bundle.
  const filename = resolve('.cache/workers', `${basename(entry, '.ts')}.mjs`);
  await build({ entryPoints: [entry], outfile: filename, bundle: true, format: 'esm', platform: 'node' });
  return new Tinypool({ filename, minThreads: threads, maxThreads: threads });
}
