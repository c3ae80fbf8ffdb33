// Writes what the engine inlines. It runs before tsup.

import { readFile } from 'node:fs/promises';
import { bundleWorker, compileKernel, writeKernels, writeStrings } from '@gridgames/engine-kit/build';

await writeKernels({
  KERNEL: await compileKernel('assembly/index.ts', ['--importMemory', '--zeroFilledMemory']),
});
await writeStrings('generated/weights.ts', { WEIGHTS: await readFile('src/engine/weights.bin', 'base64') });
await writeStrings('generated/engine.ts', {
  WORKER_SOURCE: await bundleWorker('src/engine/worker.ts'),
});
