import { compileKernel } from '@gridgames/engine-kit/build';
import { type KernelSource, loadKernel } from '@gridgames/engine-kit/worker';
import type { KernelBuilds } from '../src/engine/kernel';

/** Compiles assembly/ as it stands. The host supplies the memory, so that both builds can use one table. */
export async function compileKernels(): Promise<Record<keyof KernelBuilds, KernelSource>> {
  const flags = ['--importMemory', '--maximumMemory', '65536'];
  return {
    standard: await compileKernel('assembly/standard.ts', flags),
    anyShape: await compileKernel('assembly/any-shape.ts', flags),
  };
}

export async function loadKernels(): Promise<KernelBuilds> {
  const { standard, anyShape } = await compileKernels();
  return { standard: loadKernel(standard), anyShape: loadKernel(anyShape) };
}
