import type { PieceType } from './pieces';
import type { Spin } from './spin';

/** All that the score and the attack of a lock depend on, but for the level. */
export interface Clear {
  readonly type: PieceType;
  readonly lines: number;
  readonly spin: Spin;
  readonly perfect: boolean;
  /** Whether it is a difficult clear that follows another. */
  readonly backToBack: boolean;
  /** Clears in a row, this one included. */
  readonly combo: number;
}

// By the number of lines.
const POINTS = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400, 800], full: [400, 800, 1200, 1600] };
const PERFECT_POINTS = [0, 800, 1200, 1800, 2000];
const ATTACK = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2], full: [0, 2, 4, 6] };
// By the number of clears in a row before this one.
const COMBO_ATTACK = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

const BACK_TO_BACK_FACTOR = 1.5;
const BACK_TO_BACK_PERFECT_POINTS = 3200;
const COMBO_POINTS = 50;
const PERFECT_ATTACK = 10;

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;

// A long combo runs past its table, and so can the lines where a puzzle starts with full rows.
function lookUp(table: readonly number[], index: number): number {
  return table[Math.min(index, table.length - 1)]!;
}

/** A mini T-spin clears two rows at most, and earns no more with a puzzle's full rows. */
function countedLines({ type, spin, lines }: Clear): number {
  return type === 'T' && spin === 'mini' ? Math.min(lines, 2) : lines;
}

/** Whether a clear starts or continues a back-to-back chain. */
export function isDifficult(lines: number, spin: Spin): boolean {
  return lines >= 4 || (lines > 0 && spin !== 'none');
}

export function pointsFor(clear: Clear, level: number): number {
  const { lines, spin, perfect, backToBack, combo } = clear;
  let points = lookUp(POINTS[spin], countedLines(clear));
  if (backToBack) points *= BACK_TO_BACK_FACTOR;
  if (combo > 1) points += COMBO_POINTS * (combo - 1);
  if (perfect)
    points += backToBack && lines >= 4 ? BACK_TO_BACK_PERFECT_POINTS : lookUp(PERFECT_POINTS, lines);
  return points * level;
}

export function attackFor(clear: Clear): number {
  const { lines, spin, perfect, backToBack, combo } = clear;
  if (lines === 0) return 0;
  const bonus = (backToBack ? 1 : 0) + (perfect ? PERFECT_ATTACK : 0);
  return lookUp(ATTACK[spin], countedLines(clear)) + lookUp(COMBO_ATTACK, combo - 1) + bonus;
}
