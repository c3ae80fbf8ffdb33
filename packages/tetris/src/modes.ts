/** Marathon ends at 150 lines, sprint at 40 lines and ultra after two minutes; endless goes on. */
export type Mode = 'marathon' | 'sprint' | 'ultra' | 'endless';

/** Every mode. */
export const MODES: readonly Mode[] = /* @__PURE__ */ Object.freeze([
  'marathon',
  'sprint',
  'ultra',
  'endless',
]);

/** What finishes a game; null where there is no such limit. */
export interface Goal {
  readonly lines: number | null;
  readonly timeMs: number | null;
}

export const GOALS: Readonly<Record<Mode, Goal>> = {
  marathon: { lines: 150, timeMs: null },
  sprint: { lines: 40, timeMs: null },
  ultra: { lines: null, timeMs: 120_000 },
  endless: { lines: null, timeMs: null },
};

export const LINES_PER_LEVEL = 10;

/** Sprint and ultra stay at level 1, so that results compare. */
export function hasLevels(mode: Mode): boolean {
  return mode === 'marathon' || mode === 'endless';
}

// A table, since the last digits of Math.pow may differ between JavaScript engines.
const MS_PER_ROW = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 2, 1];

/** How long a piece takes to fall one row. From level 20 it is 0: all the way down at once. */
export function msPerRow(level: number): number {
  return level > MS_PER_ROW.length ? 0 : MS_PER_ROW[level - 1]!;
}
