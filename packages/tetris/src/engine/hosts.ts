import { checkChoice } from '@gridgames/core';
import { availableWorkers, Host } from '@gridgames/engine-kit';
import { loadKernel } from '@gridgames/engine-kit/worker';
import { WEIGHTS, WORKER_SOURCE } from '../../generated/engine';
import { KERNEL } from '../../generated/kernels';
import { type Assets, createSearcher, type Replies, type Reply, type Request } from './searcher';

const hosts = new Map<string, Host<Request, Reply, Assets, null>>();

export function checkWorker(worker: unknown = true): boolean {
  return checkChoice('worker', worker, [true, false]);
}

/** Runs a search in a worker, or on the calling thread. The bot has a pool to itself, so that a long count never stalls a game. */
export function runSearch<Kind extends Request['kind']>(
  request: Request & { readonly kind: Kind },
  inWorker: boolean,
  options: { readonly signal?: AbortSignal; onProgress?(known: never): void },
): Promise<Replies[Kind]> {
  const name = `${inWorker} ${request.kind === 'move'}`;
  if (!hosts.has(name)) {
    const loadAssets = () => ({ kernel: loadKernel(KERNEL), weights: WEIGHTS });
    const definition = { workerSource: WORKER_SOURCE, createService: createSearcher, loadAssets };
    hosts.set(name, new Host(definition, null, inWorker ? availableWorkers() : 0));
  }
  return hosts.get(name)!.run(request, options) as Promise<Replies[Kind]>;
}
