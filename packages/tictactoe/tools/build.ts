// Writes what the engine inlines. It runs before tsup.

import { bundleWorker, compileKernel, writeKernels, writeStrings } from '@gridgames/engine-kit/build';

await writeKernels({
  KERNEL: await compileKernel('assembly/index.ts', ['--importMemory', '--zeroFilledMemory']),
});
await writeStrings('generated/engine.ts', {
  WORKER_SOURCE: await bundleWorker('src/engine/worker.ts'),
});
