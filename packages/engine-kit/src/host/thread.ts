/** A worker, in Node or in a browser. */
export interface Thread {
  post(message: unknown): void;
  /** Whether it keeps a Node process alive. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

export interface ThreadEvents {
  onMessage(message: never): void;
  onDeath(cause: string): void;
}

declare const Worker: new (
  url: string,
) => {
  onmessage(event: { data: never }): void;
  onerror(event: { message?: string; preventDefault(): void }): void;
  postMessage(message: unknown): void;
  terminate(): void;
};

declare const navigator: { hardwareConcurrency?: number; userAgent?: string } | undefined;

/** Node's worker_threads, or undefined in a browser. Reached this way, it is invisible to bundlers. */
export function nodeThreads(): typeof import('node:worker_threads') | undefined {
  return globalThis.process?.getBuiltinModule?.('node:worker_threads');
}

export function canStartThreads(): boolean {
  // With its Node compatibility on, Cloudflare's runtime has a worker_threads that starts nothing.
  if (typeof navigator !== 'undefined' && navigator.userAgent === 'Cloudflare-Workers') return false;
  return nodeThreads() !== undefined || typeof Worker !== 'undefined';
}

export function coreCount(): number {
  const os = globalThis.process?.getBuiltinModule?.('node:os');
  return (
    os?.availableParallelism() ?? (typeof navigator === 'undefined' ? 1 : navigator.hardwareConcurrency) ?? 1
  );
}

/** Runs a script given as text: a worker in a file of its own would be lost when users bundle the package. */
export function startThread(source: string, events: ThreadEvents): Thread {
  const threads = nodeThreads();
  if (!threads) return startBrowserThread(source, events);
  // The program's own flags, such as its loaders, would only slow the worker's start.
  const worker = new threads.Worker(source, { eval: true, execArgv: [] });
  worker.on('message', events.onMessage as (message: unknown) => void);
  worker.on('error', (error) => events.onDeath(error.message));
  worker.on('exit', (code) => events.onDeath(`it exited with code ${code}`));
  return {
    post: (message) => worker.postMessage(message),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}

function startBrowserThread(source: string, events: ThreadEvents): Thread {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }) => events.onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    events.onDeath(event.message ?? 'it could not start; a content security policy needs "worker-src blob:"');
  };
  return {
    post: (message) => worker.postMessage(message),
    setBusy() {},
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
