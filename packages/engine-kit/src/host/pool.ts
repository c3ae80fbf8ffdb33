import { AbortWatch } from './abort-watch';
import type { Runner } from './runner';

/** How to follow a call, and stop it. */
export interface CallOptions<Reply> {
  readonly signal?: AbortSignal;
  onProgress?(known: Reply): void;
}

interface Call<Request, Reply> {
  /** Null while the request is still loading. */
  ready: { readonly request: Request } | null;
  readonly options: CallOptions<Reply>;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
  isSettled: boolean;
  /** The call that waits behind this one. */
  next: Call<Request, Reply> | null;
}

/** A runner is let go once it has been idle from one sweep to the next, so within a minute. */
const SWEEP_MS = 25_000;

/** Gives calls, in order, to at most `size` runners, which are made as needed. Each call settles exactly once. */
export class Pool<Request, Reply> {
  private first: Call<Request, Reply> | null = null;
  private last: Call<Request, Reply> | null = null;
  private readonly running = new Map<Call<Request, Reply>, Runner<Request, Reply>>();
  /** The last was used most recently. It gets the next call, so a lone caller keeps meeting one table. */
  private readonly idle: Runner<Request, Reply>[] = [];
  /** How many at the start of `idle` have not been used since the last sweep. */
  private staleCount = 0;
  private sweepTimer: ReturnType<typeof setTimeout> | null = null;
  private isDispatching = false;
  private readonly aborts = new AbortWatch<Call<Request, Reply>>((call, reason) =>
    this.abandon(call, reason),
  );

  constructor(
    private readonly createRunner: () => Runner<Request, Reply>,
    private readonly size: number,
  ) {}

  /** A request that is still loading keeps its place in the queue, and can be aborted there. */
  run(request: Request | Promise<Request>, options: CallOptions<Reply>): Promise<Reply> {
    return new Promise((resolve, reject) => {
      options.signal?.throwIfAborted();
      const call: Call<Request, Reply> = {
        ready: null,
        options,
        resolve,
        reject,
        isSettled: false,
        next: null,
      };
      if (options.signal) this.aborts.add(options.signal, call);
      if (this.first) this.last!.next = call;
      else this.first = call;
      this.last = call;
      const onReady = (loaded: Request) => {
        call.ready = { request: loaded };
        this.dispatch();
      };
      if (request instanceof Promise) request.then(onReady, (error) => this.abandon(call, error));
      else onReady(request);
    });
  }

  clear(): void {
    for (const runner of [...this.idle, ...this.running.values()]) runner.clear();
  }

  /** Frees the runners that have no call. A later call makes new ones. */
  releaseIdle(): void {
    this.staleCount = this.idle.length;
    this.sweep();
  }

  dispose(): void {
    const reason = new DOMException('The engine was disposed.', 'AbortError');
    for (let call = this.takeWaiting(); call; call = this.takeWaiting()) this.abandon(call, reason);
    for (const call of this.running.keys()) this.abandon(call, reason);
    this.releaseIdle();
  }

  private dispatch(): void {
    // A search on this thread may have a listener that makes a call, which must wait for the search to unwind.
    if (this.isDispatching) return;
    this.isDispatching = true;
    while (this.running.size < this.size) {
      const call = this.firstWaiting();
      if (!call?.ready) break;
      this.takeWaiting();
      this.start(call, call.ready.request);
    }
    this.isDispatching = false;
  }

  private firstWaiting(): Call<Request, Reply> | null {
    while (this.first?.isSettled) this.first = this.first.next;
    if (!this.first) this.last = null;
    return this.first;
  }

  private takeWaiting(): Call<Request, Reply> | null {
    const call = this.firstWaiting();
    this.first = call?.next ?? null;
    // A long search would else keep every call that has passed it.
    if (call) call.next = null;
    if (!this.first) this.last = null;
    return call;
  }

  private start(call: Call<Request, Reply>, request: Request): void {
    const runner = this.idle.pop() ?? this.createRunner();
    this.staleCount = Math.min(this.staleCount, this.idle.length);
    this.running.set(call, runner);
    runner.start({
      request,
      onProgress: call.options.onProgress && ((known) => this.report(call, known)),
      onDone: (reply) => {
        this.settle(call);
        call.resolve(reply);
      },
      onError: (error) => {
        this.settle(call);
        call.reject(error);
      },
    });
  }

  private report(call: Call<Request, Reply>, known: Reply): void {
    try {
      if (!call.isSettled) call.options.onProgress?.(known);
    } catch (error) {
      this.abandon(call, error);
    }
  }

  private abandon(call: Call<Request, Reply>, reason: unknown): void {
    this.running.get(call)?.cancel();
    this.settle(call);
    call.reject(reason);
  }

  private settle(call: Call<Request, Reply>): void {
    call.isSettled = true;
    if (call.options.signal) this.aborts.delete(call.options.signal, call);
    const runner = this.running.get(call);
    if (runner) {
      this.running.delete(call);
      this.idle.push(runner);
      this.scheduleSweep();
    }
    // Not at once: calls are often aborted together, and each would be started only to be stopped.
    if (this.first) queueMicrotask(() => this.dispatch());
  }

  private sweep(): void {
    if (this.sweepTimer !== null) clearTimeout(this.sweepTimer);
    this.sweepTimer = null;
    for (const runner of this.idle.splice(0, this.staleCount)) runner.dispose();
    this.staleCount = this.idle.length;
    if (this.idle.length > 0) this.scheduleSweep();
  }

  private scheduleSweep(): void {
    if (this.sweepTimer !== null) return;
    this.sweepTimer = setTimeout(() => this.sweep(), SWEEP_MS);
    this.sweepTimer.unref?.();
  }
}
