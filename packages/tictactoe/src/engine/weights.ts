import type { Rules } from './problem';
import trained from './weights.json';

/** As in assembly/patterns.ts, from dead to five. */
export const PATTERNS = 15;
export const TABLE = PATTERNS * PATTERNS;
export const TEMPO = 4 * TABLE;

/**
 * Four tables by pattern and pattern: a pair's worth to the side to move and to the other side, and the urge to
 * take its cell and to block it. Last comes the worth of having the move.
 */
export type Weights = Int16Array;

/** The same for both sides: each pattern has a worth, and two that cross add their product. */
export function rulesOfThumb(misere: boolean): Weights {
  const worth = [0, 0, 2, 2, 4, 15, 30, 40, 45, 50, 110, 125, 120, 270, 500];
  return new Int16Array(TEMPO + 1).map((_, index) => {
    const first = worth[index % PATTERNS]!;
    const second = worth[Math.floor(index / PATTERNS) % PATTERNS]!;
    return misere ? -(first + second) : first + second + Math.floor((first * second) / 36);
  });
}

/** The trained weights know only five in a row. */
export function weightsFor({ connect, misere }: Rules): Weights {
  return connect === 5 && !misere ? Int16Array.from(trained) : rulesOfThumb(misere);
}
