import { checkInteger } from './checks';
import { describeValue, GameError } from './errors';

/** A source of random numbers. A seed's sequence never changes between releases: replays depend on it. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from 0 up to, but not including, `bound`, which is at most 2^32. */
  int(bound: number): number;
  /** One of the items. */
  pick<T>(items: readonly T[]): T;
}

const WORD = 2 ** 32;
const ROUNDS_TO_MIX = 12;

/**
 * A seeded generator (Chris Doty-Humphrey's SFC32), not fit for secrets.
 * A number seeds as its text does, so `42` and a typed `'42'` give the same sequence.
 */
export function createRandom(seed: number | string): Random {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new GameError(
      'invalid-options',
      `A seed must be a finite number or text, not ${describeValue(seed)}.`,
    );
  }
  // a, b, c and a counter. A typed array keeps 32-bit values off the heap.
  const state = Int32Array.of(0x243f6a88, 0x13198a2e, 0x03707344, 1);
  const next = () => {
    const b = state[1]!;
    const c = state[2]!;
    const result = (state[0]! + b + state[3]!++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return (result >>> 0) / WORD;
  };
  const mix = () => {
    for (let round = 0; round < ROUNDS_TO_MIX; round++) next();
  };

  for (const character of String(seed)) {
    state[0]! ^= character.codePointAt(0)!;
    mix();
  }
  mix();

  const int = (bound: number) => Math.floor(next() * checkInteger('bound', bound, 1, WORD));
  const pick = <T>(items: readonly T[]) => {
    if (!items?.length) throw new GameError('invalid-options', 'There is nothing to pick from.');
    return items[Math.floor(next() * items.length)] as T;
  };
  return { next, int, pick };
}
