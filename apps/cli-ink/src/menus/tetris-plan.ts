import { MODES, type Mode } from '@gridgames/tetris';
import { goalText, RULE_PRESETS, type TetrisPlan } from '@gridgames/tetris/session';
import { type Settings, settings } from '../storage/settings';
import { type Choice, choose, type Dialogue } from './dialogue';

/** In pieces a second. */
export const DEFAULT_SPEEDS = { watch: 3, versus: 1 } as const;

const SPEED_CHOICES = [
  { value: '0.5', label: 'Gentle', about: 'A piece every two seconds' },
  { value: '1', label: 'Steady', about: 'A piece a second' },
  { value: '2', label: 'Fast', about: 'Two pieces a second' },
  { value: '4', label: 'Fierce', about: 'Four pieces a second' },
];

export function modeTitle(mode: Mode): string {
  return mode.charAt(0).toUpperCase() + mode.slice(1);
}

export function presetOptions(name: string) {
  return RULE_PRESETS.find((preset) => preset.name === name)!.options;
}

function* askRules(tetrisMode: Settings['tetrisMode']): Dialogue<TetrisPlan['options']> {
  const choices = RULE_PRESETS.map(({ name, label, about }): Choice => ({ value: name, label, about }));
  const tetrisRules = yield* choose('Which rules?', choices, settings.current.tetrisRules);
  settings.change({ tetrisMode, tetrisRules });
  return presetOptions(tetrisRules);
}

export function* askTetrisPlan(): Dialogue<TetrisPlan | 'custom'> {
  const mode = yield* choose<Settings['tetrisMode'] | 'custom'>(
    'Which mode?',
    [
      ...MODES.map((value) => ({ value, label: modeTitle(value), about: goalText(value) })),
      { value: 'practice', label: 'Practice', about: 'No gravity; undo, finesse and perfect clears' },
      { value: 'versus', label: 'Versus', about: 'Bury the computer in garbage before it buries you' },
      { value: 'watch', label: 'Watch', about: 'See how the computer plays' },
      { value: 'custom', label: 'Custom', about: 'Choose the level, the speed, a board or a seed' },
    ],
    settings.current.tetrisMode,
  );
  if (mode === 'custom') return mode;
  const rules = yield* askRules(mode);
  switch (mode) {
    case 'practice':
      return { options: rules, practice: true };
    case 'watch':
      return {
        options: { ...rules, mode: 'endless' },
        computer: { role: mode, speed: DEFAULT_SPEEDS.watch },
      };
    case 'versus': {
      const speed = Number(yield* choose('How fast should the computer play?', SPEED_CHOICES));
      return { options: rules, computer: { role: mode, speed } };
    }
    default:
      return { options: { ...rules, mode } };
  }
}
