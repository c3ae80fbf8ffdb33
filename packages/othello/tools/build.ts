// Writes what the engine inlines. It runs before tsup.

import { readFile, writeFile } from 'node:fs/promises';
import { bundleWorker, compileKernel, writeKernels, writeStrings } from '@gridgames/engine-kit/build';

const FLAGS = ['--importMemory', '--zeroFilledMemory'];
const SHARING_FLAGS = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '65536'];

await writeKernels({ KERNEL: await compileKernel('assembly/index.ts', FLAGS) });
await writeStrings('generated/engine.ts', {
  SHARING_KERNEL: (await compileKernel('assembly/index.ts', [...FLAGS, ...SHARING_FLAGS])).base64,
  WORKER_SOURCE: await bundleWorker('src/engine/worker.ts'),
});
// JSON is the one kind of file that both module formats can load, so the package holds these once.
const data = {
  weights: await readFile('src/engine/weights.bin', 'base64'),
  book: await readFile('src/engine/book.bin', 'base64'),
};
await writeFile('generated/engine-data.json', JSON.stringify(data));
