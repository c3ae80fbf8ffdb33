/**
 * Marathon ends at 150 lines, sprint at 40 lines and ultra after two minutes; endless goes on.
 * Cheese is a race through 18 rows of garbage.
 */
export type Mode = 'marathon' | 'sprint' | 'ultra' | 'endless' | 'cheese';

/** Every mode. */
export const MODES: readonly Mode[] = /* @__PURE__ */ Object.freeze([
  'marathon',
  'sprint',
  'ultra',
  'endless',
  'cheese',
]);

/** What finishes a game, whichever comes first; null where there is no such limit. */
export interface Goal {
  /** In cheese, only rows of garbage count. */
  readonly lines: number | null;
  readonly timeMs: number | null;
}

export const GOALS: Readonly<Record<Mode, Goal>> = {
  marathon: /* @__PURE__ */ Object.freeze({ lines: 150, timeMs: null }),
  sprint: /* @__PURE__ */ Object.freeze({ lines: 40, timeMs: null }),
  ultra: /* @__PURE__ */ Object.freeze({ lines: null, timeMs: 120_000 }),
  endless: /* @__PURE__ */ Object.freeze({ lines: null, timeMs: null }),
  cheese: /* @__PURE__ */ Object.freeze({ lines: 18, timeMs: null }),
};

export const LINES_PER_LEVEL = 10;
/** Over a century. Without gravity a game need never end, and its times must stay exact in a save. */
export const MAX_TIME_MS = 4e12;

/** The races stay at level 1, so that results compare. */
export function hasLevels(mode: Mode): boolean {
  return mode === 'marathon' || mode === 'endless';
}
