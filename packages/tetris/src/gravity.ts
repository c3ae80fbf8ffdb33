// A piece in the air gains `fallSpeed` each millisecond, and falls a row for each `rowDistance`.
// Both are whole numbers, so how time is sliced changes nothing.

import type { Rules } from './rules';

// A table, since the last digits of Math.pow may differ between JavaScript engines.
const MS_PER_ROW = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 2, 1];
/** Under a fixed gravity, the speed of one row a second. */
const UNIT_SPEED = 1000;

/** From level 20 it is 0: all the way down at once. */
export function rowDistance({ gravity }: Rules, level: number): number {
  if (gravity !== 'level') return UNIT_SPEED * 1000;
  return level > MS_PER_ROW.length ? 0 : MS_PER_ROW[level - 1]!;
}

export function fallSpeed({ gravity, softDropFactor }: Rules, isSoftDropping: boolean): number {
  const speed = gravity === 'level' ? 1 : Math.round(gravity * UNIT_SPEED);
  if (!isSoftDropping || softDropFactor === 'instant') return speed;
  // Soft drop must work without gravity too, so it is never slower than at level 1.
  return softDropFactor * (gravity === 'level' ? 1 : Math.max(speed, UNIT_SPEED));
}

/** How long a piece takes to fall one row by itself. Infinity without gravity. */
export function msPerRow(rules: Rules, level: number): number {
  return rowDistance(rules, level) / fallSpeed(rules, false);
}
