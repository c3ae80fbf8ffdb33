// Writes what the engine inlines. It runs before tsup.

import { bundleWorker, compileKernel, writeStrings } from '@gridgames/engine-kit/build';

await writeStrings('generated/engine.ts', {
  KERNEL: await compileKernel('assembly/index.ts', ['--importMemory', '--zeroFilledMemory']),
  WORKER_SOURCE: await bundleWorker('src/engine/worker.ts'),
});
