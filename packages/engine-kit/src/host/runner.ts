/** A request on its way through a runner, which ends it with `onDone` or `onError` unless it is cancelled. */
export interface Job<Request, Reply> {
  readonly request: Request;
  readonly onProgress?: (known: Reply) => void;
  onDone(reply: Reply): void;
  onError(error: unknown): void;
}

/** A place where a service runs, one job at a time. It allocates nothing until the first. */
export interface Runner<Request, Reply> {
  start(job: Job<Request, Reply>): void;
  /** Gives up the job in hand, of which no more is heard. */
  cancel(): void;
  clear(): void;
  /** Frees everything. */
  dispose(): void;
}
