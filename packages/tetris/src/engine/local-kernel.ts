import { loadKernel } from '@gridgames/engine-kit/worker';
import { KERNEL } from '../../generated/kernels';
import { Kernel } from './kernel';

let started: Kernel | undefined;

/** The kernel of the searches that run on the calling thread. */
export function localKernel(): Kernel {
  started ??= new Kernel(loadKernel(KERNEL));
  return started;
}
