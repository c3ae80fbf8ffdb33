import type { Level } from '@gridgames/core/bots';
import { bestWithin, lookingAhead, type Style } from '@gridgames/engine-kit';
import type { Othello } from '../othello';

const MASTER_MS = 1000;

export function styles(): Record<Level, Style<Othello>> {
  return {
    easy: lookingAhead(() => 1, 30),
    medium: lookingAhead(() => 2, 9),
    hard: lookingAhead(() => 4, 1.5),
    master: bestWithin(MASTER_MS),
  };
}
