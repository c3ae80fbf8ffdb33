import type { ReactNode } from 'react';
import { LONGEST_DELAY_MS, settings } from '../../storage/settings';
import { asMenuKey, type Key } from '../../terminal/keys';
import {
  bind,
  CONTROLS,
  type Control,
  isBindable,
  keyNames,
  USUAL_KEYS,
} from '../../terminal/tetris-controls';
import { table } from '../../text';
import { Lines } from '../lines';
import { accent, alarm, keyHelp, paint } from '../paint';
import type { Help, Screen, Size } from '../screen';
import { moveSelection, visible } from '../scrolling';
import { faultLines } from './question-screen';

interface Row {
  readonly label: string;
  readonly value: string;
  /** `step` is -1 or 1. */
  change(step: number): void;
}

function toggle(label: string, name: 'ascii' | 'animation' | 'ghost'): Row {
  const isOn = settings.current[name];
  return { label, value: isOn ? 'on' : 'off', change: () => settings.change({ [name]: !isOn }) };
}

function delay(label: string, name: 'das' | 'arr', stepMs: number): Row {
  const ms = settings.current[name];
  const change = (step: number) =>
    settings.change({ [name]: Math.max(0, Math.min(LONGEST_DELAY_MS, ms + step * stepMs)) });
  return { label, value: `${ms} ms`, change };
}

export class SettingsScreen implements Screen {
  private selected = 0;
  /** The control that the next key will be bound to. */
  private binding: Control | null = null;
  private complaint = '';

  constructor(private readonly leave: () => void) {}

  press(pressed: Key): void {
    this.complaint = '';
    if (this.binding) {
      this.finishBinding(this.binding, pressed.toLowerCase());
      return;
    }
    const key = asMenuKey(pressed);
    const rows = this.rows();
    if (key === 'escape') this.leave();
    else if (['left', 'right', 'enter', ' '].includes(key))
      rows[this.selected]!.change(key === 'left' ? -1 : 1);
    else this.selected = moveSelection(key, this.selected, rows.length) ?? this.selected;
  }

  view(size: Size): ReactNode {
    const rows = this.rows();
    const keys = this.binding
      ? paint.bold('Press the new key, or Esc to keep the old.')
      : keyHelp({ 'Up Down': 'choose', 'Left Right Enter': 'change', Esc: 'back' });
    const footer = [alarm(this.complaint), ...faultLines(settings.fault ? [settings.fault] : []), keys];
    const entries = visible(rows.length, size.rows - 2 - footer.length, this.selected).map((index) => {
      const { label, value } = rows[index]!;
      return index === this.selected
        ? [`> ${label}`, value].map((text) => paint.bold(accent(text)))
        : [`  ${label}`, value];
    });
    return (
      <Lines lines={[paint.bold('Settings'), '', ...table(entries), ...footer].map((line) => ` ${line}`)} />
    );
  }

  help(): Help {
    return {
      keys: { 'Up Down, k j': 'Choose', 'Left Right, h l, Enter': 'Change', Esc: 'Go back' },
      notes: [
        'DAS is how long a direction is held before it repeats, and ARR the time',
        'between repeats; 0 goes straight to the wall. They apply from the next game,',
        'in terminals that report when a key comes up.',
      ],
    };
  }

  private rows(): Row[] {
    const { background, keys } = settings.current;
    const controls = Object.entries(CONTROLS).map(([control, label]) => ({
      label: `Key: ${label}`,
      value: keyNames(keys[control as Control]) || 'none',
      change: () => {
        this.binding = control as Control;
      },
    }));
    return [
      {
        label: 'Background',
        value: background,
        change: () => settings.change({ background: background === 'dark' ? 'light' : 'dark' }),
      },
      toggle('ASCII only', 'ascii'),
      toggle('Animation', 'animation'),
      toggle('Tetris ghost', 'ghost'),
      delay('Tetris DAS', 'das', 10),
      delay('Tetris ARR', 'arr', 3),
      ...controls,
      { label: 'Restore the usual keys', value: '', change: () => settings.change({ keys: USUAL_KEYS }) },
    ];
  }

  private finishBinding(control: Control, key: Key): void {
    this.binding = null;
    if (isBindable(key)) settings.change({ keys: bind(settings.current.keys, control, key) });
    else if (key !== 'escape')
      this.complaint = 'That key cannot be used: choose a letter, a sign, an arrow or Space.';
  }
}
