import { type ReactNode, useState } from 'react';
import { MAX_DELAY_MS, type Settings, settings } from '../../storage/settings';
import { asMenuKey, type Key } from '../../terminal/keys';
import {
  bind,
  CONTROLS,
  type Control,
  DEFAULT_KEYS,
  isBindable,
  keyNames,
} from '../../terminal/tetris-controls';
import { table } from '../../text';
import { useControls, useSize, useStore } from '../hooks';
import { Lines } from '../lines';
import { accent, alarm, keyHelp, paint } from '../paint';
import type { Help } from '../screen';
import { moveSelection, visible } from '../scrolling';
import { errorLines } from './questions';

interface Row {
  readonly label: string;
  readonly value: string;
  /** `step` is -1 or 1. */
  change(step: number): void;
}

const HELP: Help = {
  keys: { 'Up Down, k j': 'Choose', 'Left Right, h l, Enter': 'Change', Esc: 'Go back' },
  notes: [
    'DAS is how long a direction is held before it repeats, and ARR the time',
    'between repeats; 0 goes straight to the wall. They apply from the next game,',
    'in terminals that report when a key comes up. Soft drop is how many times as',
    'fast a piece falls while that key is held; instant goes straight to the floor.',
  ],
};

const SOFT_DROP_FACTORS = [2, 5, 10, 20, 30, 40];

function nextSoftDrop(factor: Settings['softDropFactor'], step: number): Settings['softDropFactor'] {
  const now = factor === 'instant' ? Infinity : factor;
  if (step > 0) return SOFT_DROP_FACTORS.find((each) => each > now) ?? 'instant';
  return SOFT_DROP_FACTORS.filter((each) => each < now).at(-1) ?? factor;
}

function rowsOf(current: Settings, onBind: (control: Control) => void): Row[] {
  const toggle = (label: string, name: 'ascii' | 'animation' | 'ghost'): Row => ({
    label,
    value: current[name] ? 'on' : 'off',
    change: () => settings.change({ [name]: !current[name] }),
  });
  const delay = (label: string, name: 'das' | 'arr', stepMs: number): Row => ({
    label,
    value: `${current[name]} ms`,
    change: (step) =>
      settings.change({ [name]: Math.max(0, Math.min(MAX_DELAY_MS, current[name] + step * stepMs)) }),
  });
  const controls = (Object.keys(CONTROLS) as Control[]).map((control) => ({
    label: `Key: ${CONTROLS[control]}`,
    value: keyNames(current.keys[control]) || 'none',
    change: () => onBind(control),
  }));
  return [
    {
      label: 'Background',
      value: current.background,
      change: () => settings.change({ background: current.background === 'dark' ? 'light' : 'dark' }),
    },
    toggle('ASCII only', 'ascii'),
    toggle('Animation', 'animation'),
    toggle('Tetris ghost', 'ghost'),
    delay('Tetris DAS', 'das', 10),
    delay('Tetris ARR', 'arr', 3),
    {
      label: 'Tetris soft drop',
      value: current.softDropFactor === 'instant' ? 'instant' : `${current.softDropFactor}x`,
      change: (step) => settings.change({ softDropFactor: nextSoftDrop(current.softDropFactor, step) }),
    },
    ...controls,
    { label: 'Restore the usual keys', value: '', change: () => settings.change({ keys: DEFAULT_KEYS }) },
  ];
}

/** Gives a control a key, and returns whatever the player should know about it. */
function rebind(control: Control, key: Key): string {
  if (key === 'escape') return '';
  if (!isBindable(key)) return 'That key cannot be used: choose a letter, a sign, an arrow or Space.';
  const before = settings.current.keys;
  const keys = bind(before, control, key);
  settings.change({ keys });
  const losers = (Object.keys(CONTROLS) as Control[]).filter(
    (other) => other !== control && before[other].includes(key),
  );
  return losers
    .map(
      (other) =>
        `${keyNames([key])} was taken from "${CONTROLS[other]}", which now has ${keyNames(keys[other]) || 'no key'}.`,
    )
    .join(' ');
}

export function SettingsScreen({ onLeave }: { onLeave: () => void }): ReactNode {
  const { current, warnings } = useStore(settings);
  const size = useSize();
  const [selected, setSelected] = useState(0);
  /** The control that the next key will be bound to. */
  const [binding, setBinding] = useState<Control | null>(null);
  const [notice, setNotice] = useState('');
  const rows = rowsOf(current, setBinding);

  useControls({
    press(pressed) {
      setNotice(binding ? rebind(binding, pressed.toLowerCase()) : '');
      const key = asMenuKey(pressed);
      if (binding) setBinding(null);
      else if (key === 'escape') onLeave();
      else if (['left', 'right', 'enter', ' '].includes(key)) rows[selected]!.change(key === 'left' ? -1 : 1);
      else setSelected(moveSelection(key, selected, rows.length) ?? selected);
    },
    help: () => HELP,
  });

  const keys = binding
    ? paint.bold('Press the new key, or Esc to keep the old.')
    : keyHelp({ 'Up Down': 'choose', 'Left Right Enter': 'change', Esc: 'back' });
  const footer = [alarm(notice), ...errorLines(warnings), keys];
  const entries = visible(rows.length, size.rows - 2 - footer.length, selected).map((index) => {
    const { label, value } = rows[index]!;
    return index === selected
      ? [`> ${label}`, value].map((text) => paint.bold(accent(text)))
      : [`  ${label}`, value];
  });
  return <Lines indent={1} lines={[paint.bold('Settings'), '', ...table(entries), ...footer]} />;
}
