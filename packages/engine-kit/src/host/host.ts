import { InlineRunner } from './inline-runner';
import { type CallOptions, Pool } from './pool';
import type { CreateService } from './service';
import { canStartThreads, coreCount } from './thread';
import { WorkerRunner } from './worker-runner';

/** What a package gives to have its work run in workers. */
export interface ServiceDefinition<Request, Reply, Assets, Settings> {
  /** From `bundleWorker`, of an entry that calls `serve(createService)`. */
  readonly workerSource: string;
  /** Must allocate nothing large until a request needs it. */
  readonly createService: CreateService<Request, Reply, Assets, Settings>;
  /** Called on the calling thread for each worker, so that a kernel is compiled once for all of them. */
  loadAssets(settings: Settings): Assets;
  /** How many more threads each worker has beside it. They get its assets, and run the `help` given to `serve`. */
  readonly helpers?: number;
}

type AnyPool = Pick<Pool<unknown, unknown>, 'releaseIdle'>;

const MAX_DEFAULT_WORKERS = 4;
/** The collector cannot see a worker's memory, so a loop that makes and forgets engines would outrun it. */
const MAX_WARM_POOLS = 8;

/** The least recently started comes first. */
const warmPools = new Set<AnyPool>();
let forgottenHosts: FinalizationRegistry<AnyPool> | undefined;

function release(pool: AnyPool): void {
  warmPools.delete(pool);
  pool.releaseIdle();
}

/** How many workers to use if that many are wanted; none where threads cannot be started. */
export function availableWorkers(wanted?: number): number {
  return canStartThreads() ? (wanted ?? Math.min(coreCount(), MAX_DEFAULT_WORKERS)) : 0;
}

/**
 * Runs a service's requests in a pool of workers, or on the calling thread if `workers` is 0.
 * Nothing in the pool leads back here, so a host that its user has dropped is collected, and its workers end.
 */
export class Host<Request, Reply, Assets, Settings> {
  private readonly pool: Pool<Request, Reply>;

  constructor(
    definition: ServiceDefinition<Request, Reply, Assets, Settings>,
    settings: Settings,
    workers: number,
  ) {
    this.pool = createPool(definition, settings, workers);
    // Older releases of Cloudflare's runtime have no finalizers, and no workers to free.
    if (workers === 0) return;
    forgottenHosts ??= new FinalizationRegistry(release);
    forgottenHosts.register(this, this.pool);
  }

  run(request: Request | Promise<Request>, options: CallOptions<Reply>): Promise<Reply> {
    warmPools.delete(this.pool);
    warmPools.add(this.pool);
    if (warmPools.size > MAX_WARM_POOLS) release(warmPools.values().next().value!);
    return this.pool.run(request, options);
  }

  clear(): void {
    this.pool.clear();
  }

  dispose(): void {
    warmPools.delete(this.pool);
    this.pool.dispose();
  }
}

function createPool<Request, Reply, Assets, Settings>(
  { workerSource, createService, loadAssets, helpers }: ServiceDefinition<Request, Reply, Assets, Settings>,
  settings: Settings,
  workers: number,
): Pool<Request, Reply> {
  if (workers === 0)
    return new Pool(() => new InlineRunner(() => createService(loadAssets(settings), settings)), 1);
  return new Pool(
    () => new WorkerRunner(workerSource, () => loadAssets(settings), settings, helpers),
    workers,
  );
}
