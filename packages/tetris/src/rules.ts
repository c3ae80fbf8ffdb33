import { checkChoice, checkInteger, describeValue, GameError, isIntegerIn } from '@gridgames/core';

/** The kick table. SRS+ tries the I's kicks in another order, and adds the half turn. */
export type RotationSystem = 'srs' | 'srs+';

/** Which pieces can spin: the T alone; or the others too, as a mini or as a full spin. */
export type SpinRule = 't-spins' | 'all-mini' | 'all-spin';

/** Every rotation system. */
export const ROTATION_SYSTEMS: readonly RotationSystem[] = /* @__PURE__ */ Object.freeze(['srs', 'srs+']);

/** Every spin rule. */
export const SPIN_RULES: readonly SpinRule[] = /* @__PURE__ */ Object.freeze([
  't-spins',
  'all-mini',
  'all-spin',
]);

/** The options that decide how a piece moves, locks and spins. */
export interface Rules {
  /** By default 'srs'. Only 'srs+' has the half turn. */
  readonly rotation: RotationSystem;
  /** By default 't-spins'. */
  readonly spins: SpinRule;
  /** Rows a second, from 0 (none) to 10,000; or 'level', the default, for the level's own pace. */
  readonly gravity: number | 'level';
  /** How many times as fast a piece falls while soft drop is held: from 1 to 1,000, or 'instant'. By default 20. */
  readonly softDropFactor: number | 'instant';
  /** How long a piece rests before it locks: up to 10,000 ms, or 'infinite' for only by hard drop. By default 500. */
  readonly lockDelay: number | 'infinite';
}

export const DEFAULT_RULES: Rules = {
  rotation: 'srs',
  spins: 't-spins',
  gravity: 'level',
  softDropFactor: 20,
  lockDelay: 500,
};

export const MAX_DELAY_MS = 10_000;
const MAX_GRAVITY = 10_000;
const MAX_SOFT_DROP_FACTOR = 1000;

function checkGravity(gravity: unknown): Rules['gravity'] {
  if (gravity === 'level' || gravity === 0) return gravity || 0;
  if (typeof gravity === 'number' && gravity >= 0.001 && gravity <= MAX_GRAVITY) return gravity;
  const allowed = `"level", 0, or rows a second from 0.001 to ${MAX_GRAVITY}`;
  throw new GameError('invalid-options', `gravity must be ${allowed}, not ${describeValue(gravity)}.`);
}

/** JSON has no Infinity, so a word stands for it. */
function checkUnbounded<Word extends string>(
  name: string,
  value: unknown,
  min: number,
  max: number,
  word: Word,
): number | Word {
  if (value === word || value === Infinity) return word;
  if (isIntegerIn(value, min, max)) return value;
  return checkInteger(`${name}, unless it is "${word}",`, value, min, max);
}

/** The rules among some options, with the defaults filled in. */
export function resolveRules({
  rotation = DEFAULT_RULES.rotation,
  spins = DEFAULT_RULES.spins,
  gravity = DEFAULT_RULES.gravity,
  softDropFactor = DEFAULT_RULES.softDropFactor,
  lockDelay = DEFAULT_RULES.lockDelay,
}: Partial<Record<keyof Rules, unknown>>): Rules {
  return {
    rotation: checkChoice('rotation', rotation, ROTATION_SYSTEMS),
    spins: checkChoice('spins', spins, SPIN_RULES),
    gravity: checkGravity(gravity),
    softDropFactor: checkUnbounded('softDropFactor', softDropFactor, 1, MAX_SOFT_DROP_FACTOR, 'instant'),
    lockDelay: checkUnbounded('lockDelay', lockDelay, 0, MAX_DELAY_MS, 'infinite'),
  };
}

export function lockDelayMs({ lockDelay }: Rules): number {
  return lockDelay === 'infinite' ? Infinity : lockDelay;
}
