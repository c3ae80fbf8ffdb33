// Writes what the engine inlines. It runs before tsup.

import { readFile } from 'node:fs/promises';
import { bundleWorker, writeKernels, writeStrings } from '@gridgames/engine-kit/build';
import { compileKernels } from './kernels';

const { standard, anyShape } = await compileKernels();
await writeKernels({ STANDARD_KERNEL: standard, ANY_SHAPE_KERNEL: anyShape });
await writeStrings('generated/code.ts', {
  WORKER_SOURCE: await bundleWorker('src/engine/worker.ts'),
});
const book = await readFile('src/engine/book.txt', 'utf8');
await writeStrings('generated/book.ts', { BOOK: book.replace(/\s/g, '') });
