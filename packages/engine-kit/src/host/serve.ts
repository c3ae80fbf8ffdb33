import { isGameError } from '@gridgames/core';
import type { FromWorker, ToWorker } from './messages';
import { type CreateService, createCaller, type Service } from './service';
import { nodeThreads } from './thread';

interface Port<Request, Reply> {
  postMessage(message: FromWorker<Reply>): void;
  addEventListener(type: 'message', listener: (event: { data: ToWorker<Request> }) => void): void;
}

/** The whole of a worker's entry: answers the host's requests with this service. A helper runs `help` instead. */
export function serve<Request, Reply, Assets, Settings>(
  createService: CreateService<Request, Reply, Assets, Settings>,
  help?: (assets: Assets, index: number) => void,
): void {
  const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as Port<Request, Reply>;
  let service: Service<Request, Reply>;
  let lastAborted: Int32Array | null;

  function runJob(id: number, request: Request, wantsProgress: boolean): void {
    const isAborted = () => lastAborted !== null && Atomics.load(lastAborted, 0) >= id;
    const sendProgress = (reply: Reply) => port.postMessage({ type: 'progress', id, reply });
    try {
      const caller = createCaller(isAborted, wantsProgress ? sendProgress : undefined);
      caller.throwIfAborted();
      port.postMessage({ type: 'done', id, reply: service.run(request, caller) });
    } catch (error) {
      const code = isGameError(error) ? error.code : null;
      port.postMessage({ type: 'failed', id, code, message: (error as Error).message });
    }
  }

  port.addEventListener('message', ({ data: message }) => {
    switch (message.type) {
      case 'start':
        lastAborted = message.lastAborted;
        service = createService(message.assets as Assets, message.settings as Settings);
        break;
      case 'help':
        help?.(message.assets as Assets, message.index);
        break;
      case 'job':
        runJob(message.id, message.request, message.wantsProgress);
        break;
      case 'clear':
        service.clear();
    }
  });
}
