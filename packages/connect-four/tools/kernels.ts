import { compileKernel } from '@gridgames/engine-kit/build';
import type { KernelBuilds } from '../src/engine/kernel';

/** Compiles assembly/ as it stands. The host supplies the memory, so that both builds can use one table. */
export async function compileKernels(): Promise<KernelBuilds> {
  const flags = ['--importMemory', '--maximumMemory', '65536'];
  return {
    standard: await compileKernel('assembly/standard.ts', flags),
    anyShape: await compileKernel('assembly/any-shape.ts', flags),
  };
}
