import { checkChoice, checkObject, checkOptions, describeValue, GameError } from '@gridgames/core';
import type { ResolvedOptions, TetrisOptions } from '../options';
import { DEFAULT_RULES, type Rules } from '../rules';
import { timeText } from './messages';

/** What to play, and to play again on a restart. */
export interface TetrisPlan {
  readonly options?: TetrisOptions;
  /** The computer plays alone, or on a second board with the same pieces; `speed` is in pieces a second. */
  readonly computer?: { readonly role: 'watch' | 'versus'; readonly speed: number };
  /** Allows undo, and sets no high score. Unless `options` say otherwise, a piece neither falls nor locks by itself. */
  readonly practice?: boolean;
}

/** Rules to choose by name. */
export interface RulePreset {
  readonly name: string;
  readonly label: string;
  readonly about: string;
  readonly options: Pick<Rules, 'rotation' | 'spins'>;
}

/** The default rules come first. */
export const RULE_PRESETS: readonly RulePreset[] = [
  {
    name: 'standard',
    label: 'Standard',
    about: 'SRS, and only the T spins',
    options: { rotation: 'srs', spins: 't-spins' },
  },
  {
    name: 'srs+',
    label: 'SRS+',
    about: 'Half turns; other pieces spin as minis',
    options: { rotation: 'srs+', spins: 'all-mini' },
  },
  {
    name: 'all-spin',
    label: 'All-spin',
    about: 'SRS+, and every spin counts in full',
    options: { rotation: 'srs+', spins: 'all-spin' },
  },
];

/** Ten previews, since a perfect clear of four rows takes ten pieces. */
const PRACTICE_OPTIONS: TetrisOptions = { mode: 'endless', gravity: 0, lockDelay: 'infinite', previews: 10 };

/** Whether the computer can play at this many pieces a second: from 0.1 to 20. */
export function isSpeed(value: unknown): value is number {
  return typeof value === 'number' && value >= 0.1 && value <= 20;
}

export function checkSpeed(speed: unknown, code: 'invalid-options' | 'malformed'): number {
  if (isSpeed(speed)) return speed;
  throw new GameError(code, `The computer's speed must be from 0.1 to 20, not ${describeValue(speed)}.`);
}

/** Checks a plan, and returns the options of its game. */
export function optionsOf(plan: TetrisPlan): TetrisOptions {
  const {
    options = {},
    computer,
    practice = false,
  } = checkOptions(plan, ['options', 'computer', 'practice']);
  const given = Object.entries(checkObject('options', options, 'invalid-options'));
  const defaults = checkChoice('practice', practice, [true, false]) ? { ...PRACTICE_OPTIONS } : {};
  if (computer !== undefined) {
    const { role, speed } = checkObject('computer', computer, 'invalid-options');
    checkSpeed(speed, 'invalid-options');
    if (checkChoice("The computer's role", role, ['watch', 'versus']) === 'versus') defaults.mode = 'endless';
    if (practice) throw new GameError('invalid-options', 'Practice is played without the computer.');
  }
  return { ...defaults, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}

/**
 * The name under which a game's high score is kept: its preset's, and then whatever differs, as in "srs+, gravity 0".
 * DAS, ARR and soft drop are personal settings, and are left out.
 */
export function rulesName(options: ResolvedOptions): string {
  const { rotation, spins, gravity, lockDelay, previews, goal, entryDelay, clearDelay } = options;
  const preset = RULE_PRESETS.find(
    (each) => each.options.rotation === rotation && each.options.spins === spins,
  );
  return [
    preset?.name ?? `${rotation}, ${spins}`,
    gravity !== DEFAULT_RULES.gravity && `gravity ${gravity}`,
    lockDelay !== DEFAULT_RULES.lockDelay && `lock delay ${lockDelay}`,
    previews !== 5 && `${previews} next`,
    entryDelay + clearDelay > 0 && `delays ${entryDelay}+${clearDelay}`,
    goal?.lines && `${goal.lines} lines`,
    goal?.timeMs && timeText(goal.timeMs),
  ]
    .filter(Boolean)
    .join(', ');
}
