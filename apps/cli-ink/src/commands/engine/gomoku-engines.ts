import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { GameError } from '@gridgames/core';
import type { Engine, EngineOptions } from '@gridgames/core/bots';
import type { TicTacToe } from '@gridgames/tictactoe';
import { createEngine } from '@gridgames/tictactoe/engine';

const MIB = 2 ** 20;
const MAX_TABLE_MB = 64;
// What is added to the peak resident memory beside the table, as measured on Linux over 300 moves.
const SEARCH_MB = 11;
const WORKER_MB = 23;

/** The table gets half of what is spare. The rest is a margin, for other systems and versions of Node. */
const tableMb = (spareMb: number) => Math.min(Math.ceil(spareMb / 2), MAX_TABLE_MB);

/** An engine that fits beside `usedMb`. Only where a worker does not fit is it left out. */
function optionsWithin(maxBytes: number, usedMb: number): EngineOptions {
  const spareMb = maxBytes / MIB - usedMb - SEARCH_MB;
  if (spareMb > WORKER_MB) return { workers: 1, memoryMb: tableMb(spareMb - WORKER_MB) };
  if (spareMb > 0) return { worker: false, memoryMb: tableMb(spareMb) };
  const leastBytes = Math.ceil(usedMb + SEARCH_MB) * MIB;
  throw new GameError('too-large', `max_memory must be at least ${leastBytes}, not ${maxBytes}.`);
}

/**
 * For `serveGomocup`: an engine with which this whole process stays within the manager's limit.
 * None is made before the first move, since the limit may come last and a worker's memory is never all given back. */
export function gomokuEngines(): (maxBytes: number) => Engine<TicTacToe> {
  // Left alone, V8 lets each thread's garbage take tens of megabytes. The search itself makes none.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--optimize-for-size');
  setFlagsFromString('--expose-gc');
  const collectGarbage: () => void = runInNewContext('gc');
  const usedMb = process.memoryUsage.rss() / MIB;
  let current: { key: string; engine: Engine<TicTacToe> } | undefined;
  return (maxBytes) => {
    const options = optionsWithin(maxBytes, usedMb);
    if (options.worker === false) collectGarbage();
    const key = JSON.stringify(options);
    if (current?.key === key) return current.engine;
    current?.engine.dispose();
    current = { key, engine: createEngine(options) };
    return current.engine;
  };
}
