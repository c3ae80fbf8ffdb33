/** The work that a host runs: in a worker, or on the calling thread. */
export interface Service<Request, Reply> {
  /** Answers one request, synchronously. A GameError reaches the caller as it is. */
  run(request: Request, caller: Caller<Reply>): Reply;
  /** Forgets what earlier requests found. */
  clear(): void;
}

/** `assets` are kernels, weights and the like. They are sent to each worker, so that a package holds them once. */
export type CreateService<Request, Reply, Assets, Settings> = (
  assets: Assets,
  settings: Settings,
) => Service<Request, Reply>;

/** A running request's line to whoever made it. */
export interface Caller<Reply> {
  /** Call it about once a millisecond, at a point where the work can be dropped. */
  throwIfAborted(): void;
  /** Offers what is known so far. Call it freely: `known` is called only when a report is due. */
  report(known: () => Reply): void;
}

const REPORT_INTERVAL_MS = 40;

/** `send` gets the first report, and later ones at a pace that a screen can draw. */
export function createCaller<Reply>(isAborted: () => boolean, send?: (known: Reply) => void): Caller<Reply> {
  let nextReport = 0;
  return {
    throwIfAborted() {
      if (isAborted()) throw new Error('The call was aborted.');
    },
    report(known) {
      if (!send || performance.now() < nextReport) return;
      nextReport = performance.now() + REPORT_INTERVAL_MS;
      send(known());
    },
  };
}
