// Writes what the engine inlines. It runs before tsup.

import { readFile } from 'node:fs/promises';
import { bundleWorker, compileKernel, writeKernels, writeStrings } from '@gridgames/engine-kit/build';

const weights = Object.values(JSON.parse(await readFile('src/engine/weights.json', 'utf8')));

await writeKernels({ KERNEL: await compileKernel('assembly/index.ts') });
await writeStrings('generated/engine.ts', {
  WEIGHTS: JSON.stringify(weights),
  WORKER_SOURCE: await bundleWorker('src/engine/worker.ts'),
});
