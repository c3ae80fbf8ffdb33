import type { SetupField, SetupValues } from '@gridgames/session';
import { type ReactNode, useState } from 'react';
import { findValue, valueText } from '../../menus/setup';
import { edit, isCharacter, type Key } from '../../terminal/keys';
import { printable, table } from '../../text';
import { useControls, useSize } from '../hooks';
import { Lines } from '../lines';
import { accent, alarm, cheer, keyHelp, paint, textField } from '../paint';
import type { Help } from '../screen';
import { moveSelection, visible } from '../scrolling';

interface Props {
  readonly title: string;
  readonly initial?: SetupValues;
  readonly warning?: string;
  readonly fieldsOf: (values: SetupValues) => readonly SetupField[];
  readonly suggest?: (values: SetupValues) => { readonly level: number; readonly text: string } | null;
  /** The screen that takes the form's place. If it rejects, the form says why. */
  readonly start: (values: SetupValues) => Promise<ReactNode>;
  readonly onLeave: () => void;
}

const HELP: Help = {
  keys: {
    Enter: 'Start the game',
    'Up Down': 'Choose a row',
    'Left Right': 'Change its value; or type one',
    Tab: 'Take the level that is suggested',
    Esc: 'Go back',
  },
};
const MAX_TEXT_LENGTH = 2000;
const SHOWN_LENGTH = 44;

function stepped(
  { choices, kind, value, placeholder, min = 0, max = 0, step = 1 }: SetupField,
  by: number,
): string {
  if (choices)
    return choices.at((choices.findIndex((choice) => choice.value === value) + by) % choices.length)!.value;
  if (kind === 'text') return value;
  const next = /^\d+$/.test(value) ? Number(value) + by * step : min - (by < 0 ? 1 : 0);
  return next < min && placeholder ? '' : String(Math.max(min, Math.min(max, next)));
}

function valueCell(field: SetupField, isSelected: boolean): string {
  const text = [...valueText(field)].slice(-SHOWN_LENGTH).join('');
  const shown = field.value ? text : paint.dim(text);
  if (!isSelected) return `  ${field.error ? alarm(shown) : shown}`;
  if (field.kind !== 'text') return `${accent('<')} ${paint.bold(shown)} ${accent('>')}`;
  return `  ${field.value ? textField(text) : `${textField('')}${shown}`}`;
}

/** Rows of values, where Enter starts. */
export function FormScreen({
  title,
  initial = {},
  warning,
  fieldsOf,
  suggest,
  start,
  onLeave,
}: Props): ReactNode {
  const [values, setValues] = useState(initial);
  const [selected, setSelected] = useState(0);
  /** What has been typed in this row, where that replaces its value. */
  const [typed, setTyped] = useState('');
  const [error, setError] = useState(warning);
  const [next, setNext] = useState<ReactNode>(null);
  const { rows } = useSize();
  const fields = fieldsOf(values);
  const field = fields[selected]!;
  const suggestion = suggest?.(values);
  const set = (value: string) => setValues({ ...values, [field.name]: value });

  function type(key: Key): void {
    const isAdding = field.kind === 'text' || (field.kind === 'number' && key === 'backspace');
    const text = edit(isAdding ? field.value : typed, key, MAX_TEXT_LENGTH);
    setTyped(text);
    set(field.choices ? (findValue(field, text) ?? field.value) : text);
  }

  useControls({
    press(key) {
      const moved = moveSelection(key, selected, fields.length);
      setError(undefined);
      setTyped('');
      if (key === 'escape') onLeave();
      else if (key === 'enter') start(values).then(setNext, (cause) => setError(printable(cause.message)));
      else if (key === 'tab' && suggestion) setValues({ ...values, level: String(suggestion.level) });
      else if (key === 'tab') setSelected((selected + 1) % fields.length);
      else if (moved !== undefined) setSelected(moved);
      else if (key === 'left' || key === 'right') set(stepped(field, key === 'left' ? -1 : 1));
      else if (isCharacter(key) || key === 'backspace') type(key);
    },
    paste: (text) => field.kind === 'text' && set(field.value + text),
    takesText: field.name === 'from',
    help: () => HELP,
  });
  if (next) return next;

  const problem = error ?? field.error ?? fields.find((each) => each.error)?.error;
  const about = field.choices?.find(({ value }) => value === field.value)?.about ?? field.about ?? '';
  const footer = [
    '',
    problem ? alarm(problem) : paint.dim(about),
    suggestion ? cheer(`${suggestion.text} Tab takes it.`) : '',
    keyHelp({ Enter: 'start', 'Up Down': 'choose', 'Left Right': 'or type to change', Esc: 'back' }),
  ];
  const lines = table(
    fields.map((each, index) => {
      const label = each.isAdvanced ? paint.dim(each.label) : each.label;
      return [
        index === selected ? paint.bold(accent(`> ${each.label}`)) : `  ${label}`,
        valueCell(each, index === selected),
      ];
    }),
  );
  const shown = visible(lines.length, rows - 2 - footer.length, selected).map((index) => lines[index]!);
  return <Lines indent={1} lines={[paint.bold(title), '', ...shown, ...footer]} />;
}
