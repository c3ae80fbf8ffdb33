import { checkChoice, checkInteger, checkOptions, describeValue, GameError } from '@gridgames/core';
import type { EngineOptions, Limits } from '@gridgames/core/bots';

const DEFAULT_MEMORY_MB = 64;
/** WebAssembly can address 4 GiB. */
const MOST_MEMORY_MB = 4000;

export function refuseOption(name: string, expected: string, value: unknown): never {
  throw new GameError('invalid-options', `${name} must be ${expected}, not ${describeValue(value)}.`);
}

export function checkEngineOptions(options: EngineOptions | undefined): Required<EngineOptions> {
  const {
    memoryMb = DEFAULT_MEMORY_MB,
    worker = true,
    book = true,
  } = checkOptions(options, ['memoryMb', 'worker', 'book']);
  return {
    memoryMb: checkInteger('memoryMb', memoryMb, 1, MOST_MEMORY_MB),
    worker: checkChoice('worker', worker, [true, false]),
    book: checkChoice('book', book, [true, false]),
  };
}

export function checkTime(name: string, value: unknown): void {
  if (value === undefined || (typeof value === 'number' && value >= 0)) return;
  refuseOption(name, 'a number from 0 up', value);
}

/** `solve` takes no limits, and says so rather than ignore them. */
export function checkLimits<Move>(limits: Limits<Move> | undefined, takesLimits: boolean): Limits<Move> {
  const { signal, onProgress, timeMs, depth } = checkOptions(
    limits,
    takesLimits ? ['timeMs', 'depth', 'signal', 'onProgress'] : ['signal', 'onProgress'],
  ) as Limits<Move>;
  checkTime('timeMs', timeMs);
  if (depth !== undefined && depth !== Infinity) checkInteger('depth', depth, 1);
  if (signal !== undefined && typeof signal?.addEventListener !== 'function') {
    refuseOption('signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    refuseOption('onProgress', 'a function', onProgress);
  }
  return { signal, onProgress, timeMs, depth };
}
