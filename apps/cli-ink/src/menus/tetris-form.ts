// All that Tetris's flags can set up, as a form.
import type { SetupField, SetupValues } from '@gridgames/session';
import { MODES, type Mode, Tetris } from '@gridgames/tetris';
import { goalText, isSpeed, RULE_PRESETS, type TetrisPlan } from '@gridgames/tetris/session';
import { DEFAULT_SPEEDS, modeTitle, presetOptions } from './tetris-plan';

const PLAYERS = [
  { value: 'you', label: 'You' },
  { value: 'practice', label: 'You, in practice' },
  { value: 'versus', label: 'You against the computer' },
  { value: 'watch', label: 'The computer' },
];

const roleOf = ({ players }: SetupValues) => (players === 'versus' || players === 'watch' ? players : null);

export function tetrisFields(values: SetupValues): SetupField[] {
  const role = roleOf(values);
  const choice = (name: string, label: string, choices: NonNullable<SetupField['choices']>): SetupField => ({
    name,
    label,
    kind: 'choice',
    choices,
    value: values[name] ?? choices[0]!.value,
  });
  const text = (name: string, label: string, placeholder: string): SetupField => ({
    name,
    label,
    kind: 'text',
    placeholder,
    value: values[name] ?? '',
  });
  const mode = choice(
    'mode',
    'Mode',
    MODES.map((value) => ({ value, label: modeTitle(value), about: goalText(value) })),
  );
  const hasLevels = role === 'versus' || mode.value === 'marathon' || mode.value === 'endless';
  return [
    choice('players', 'Who plays', PLAYERS),
    ...(role === 'versus' ? [] : [mode]),
    choice(
      'rules',
      'Rules',
      RULE_PRESETS.map(({ name, label, about }) => ({ value: name, label, about })),
    ),
    ...(hasLevels ? [text('level', 'Starting level', '1')] : []),
    ...(role ? [text('speed', "Computer's pieces a second", String(DEFAULT_SPEEDS[role]))] : []),
    text('from', 'Start from a fumen', 'an empty board'),
    text('seed', 'Seed', 'any'),
  ];
}

/** @throws an error whose message is fit to show. */
export async function tetrisPlanFrom(values: SetupValues): Promise<TetrisPlan> {
  const given = Object.fromEntries(
    tetrisFields(values).map(({ name, value }) => [name, value.trim() || undefined]),
  );
  const options = {
    ...presetOptions(given.rules!),
    mode: given.mode as Mode | undefined,
    level: given.level === undefined ? undefined : Number(given.level),
    seed: given.seed,
    board: given.from === undefined ? undefined : await boardOf(given.from),
  };
  Tetris.create(options);
  const role = roleOf(values);
  if (!role) return { options, practice: values.players === 'practice' };
  const speed = Number(given.speed?.replace(',', '.') ?? DEFAULT_SPEEDS[role]);
  if (!isSpeed(speed)) throw new Error('The speed must be a number from 0.1 to 20.');
  return { options, computer: { role, speed } };
}

export async function boardOf(fumen: string) {
  const { readFumen } = await import('@gridgames/tetris/formats');
  return readFumen(fumen)[0]!.board;
}
