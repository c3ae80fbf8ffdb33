import { isGameError } from '@gridgames/core';
import { nodeThreads, type Reply, type Request } from './protocol';
import { type CreateSearcher, type Searcher, startProgress } from './searcher';

interface Port<Problem, Move> {
  postMessage(reply: Reply<Move>): void;
  addEventListener(type: 'message', listener: (event: { data: Request<Problem> }) => void): void;
}

/** The whole of a worker's entry: answers the engine's tasks with this searcher. */
export function serve<Problem, Move, Assets>(createSearcher: CreateSearcher<Problem, Move, Assets>): void {
  const port = (nodeThreads()?.parentPort ?? globalThis) as unknown as Port<Problem, Move>;
  let searcher: Searcher<Problem, Move>;

  port.addEventListener('message', ({ data: request }) => {
    if (request.type === 'start') {
      searcher = createSearcher(request.assets as Assets, request.settings);
      return port.postMessage({ type: 'ready' });
    }
    if (request.type === 'clear') return searcher.clear();
    try {
      const progress = startProgress<Move>(
        request.timeMs,
        request.wantsProgress ? (moves) => port.postMessage({ type: 'progress', moves }) : undefined,
      );
      port.postMessage({ type: 'done', moves: searcher.run(request.task, progress) });
    } catch (error) {
      const code = isGameError(error) ? error.code : null;
      port.postMessage({ type: 'failed', code, message: (error as Error).message });
    }
  });
}
