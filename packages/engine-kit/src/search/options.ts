import { checkChoice, checkInteger, checkOptions, describeValue, GameError } from '@gridgames/core';
import type { EngineOptions, Limits } from '@gridgames/core/bots';
import { availableWorkers } from '../host/host';
import type { Settings } from './searcher';

const DEFAULT_MEMORY_MB = 64;
/** WebAssembly can address 4 GiB. */
const MAX_MEMORY_MB = 4000;
const MAX_WORKERS = 256;
/** More are accepted, since a caller may pass the number of cores, but they would add nothing. */
const MAX_USEFUL_THREADS = 64;

export function refuseOption(name: string, expected: string, value: unknown): never {
  throw new GameError('invalid-options', `${name} must be ${expected}, not ${describeValue(value)}.`);
}

/** How many workers an engine has, or 0 for the calling thread, and the settings of each. */
export function checkEngineOptions(options: EngineOptions | undefined): {
  workers: number;
  settings: Settings;
} {
  const given = checkOptions(options, ['memoryMb', 'worker', 'workers', 'threads', 'book']);
  const { memoryMb: memory = DEFAULT_MEMORY_MB, worker = true, book = true } = given;
  const memoryMb = checkInteger('memoryMb', memory, 1, MAX_MEMORY_MB);
  const wanted =
    given.workers === undefined ? undefined : checkInteger('workers', given.workers, 1, MAX_WORKERS);
  const threads = Math.min(checkInteger('threads', given.threads ?? 1, 1), MAX_USEFUL_THREADS);
  // A table is at least 1 MiB.
  const workers = checkChoice('worker', worker, [true, false])
    ? Math.min(availableWorkers(wanted), memoryMb)
    : 0;
  return {
    workers,
    settings: {
      memoryMb: Math.floor(memoryMb / (workers || 1)),
      book: checkChoice('book', book, [true, false]),
      threads: workers > 0 && typeof SharedArrayBuffer !== 'undefined' ? threads : 1,
    },
  };
}

export function checkTime(name: string, value: unknown): void {
  if (value === undefined || (typeof value === 'number' && value >= 0)) return;
  refuseOption(name, 'a number from 0 up', value);
}

function checkCount(name: string, value: unknown): void {
  if (value !== undefined && value !== Infinity) checkInteger(name, value, 1);
}

/** A call refuses any limit but those in `names`, rather than ignore it. */
export function checkLimits<Move>(
  limits: Limits<Move> | undefined,
  names: readonly (keyof Limits<Move>)[],
): Limits<Move> {
  const { signal, onProgress, timeMs, depth, nodes, top } = checkOptions(limits, names) as Limits<Move>;
  checkTime('timeMs', timeMs);
  checkCount('depth', depth);
  checkCount('nodes', nodes);
  checkCount('top', top);
  if (signal !== undefined && typeof signal?.addEventListener !== 'function') {
    refuseOption('signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    refuseOption('onProgress', 'a function', onProgress);
  }
  return { signal, onProgress, timeMs, depth, nodes, top };
}
