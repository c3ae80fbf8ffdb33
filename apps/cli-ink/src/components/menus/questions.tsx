import { type ReactNode, useState } from 'react';
import { type Dialogue, findChoice, numberOf, type Question } from '../../menus/dialogue';
import { asMenuKey, edit } from '../../terminal/keys';
import { table } from '../../text';
import { useControls, useSize } from '../hooks';
import { Lines } from '../lines';
import { accent, alarm, keyHelp, paint, textField } from '../paint';
import type { Help } from '../screen';
import { moveSelection, visible } from '../scrolling';

interface Frame {
  readonly title: string;
  /** What Escape does. */
  readonly onLeave: () => void;
  readonly leaveName?: string;
  /** What is wrong with the files. */
  readonly errors?: readonly string[];
  /** Which choices can be deleted, and how. */
  readonly deleting?: { can(value: string): boolean; run(value: string): void };
}

const MAX_ERRORS = 3;

const LIST_HELP: Help = {
  keys: {
    'Up Down, k j': 'Choose',
    'A number': 'Choose that entry',
    'PgUp PgDn Home End': 'Move further',
    'Enter, Right, l': 'Confirm',
    'Esc, Left, h, q': 'Go back',
  },
};

export function errorLines(errors: readonly string[] = []): string[] {
  // A line for the file and one for the reason, so that neither is cut off.
  const lines = errors.slice(0, MAX_ERRORS).flatMap((error) => error.split(/(?<=as it is:) /));
  if (errors.length > MAX_ERRORS)
    lines.push(`And ${errors.length - MAX_ERRORS} more; "gridgames stats" lists them all.`);
  return lines.map(alarm);
}

/** A list to choose from. */
function QuestionScreen(props: Frame & { question: Question; onAnswer: (text: string) => void }): ReactNode {
  const { title, onLeave, leaveName, errors, deleting, question, onAnswer } = props;
  const { prompt, choices, preselected, warning } = question;
  const { rows } = useSize();
  const [text, setText] = useState('');
  const [isDeleting, setDeleting] = useState(false);
  const [selected, setSelected] = useState(() =>
    Math.max(
      0,
      choices.findIndex(({ value }) => value === preselected),
    ),
  );

  const canDelete = !text && deleting?.can(choices[selected]!.value);

  useControls({
    press(pressed) {
      setDeleting(!isDeleting && Boolean(canDelete) && pressed === '-');
      if (isDeleting && pressed.toLowerCase() === 'y') deleting!.run(choices[selected]!.value);
      if (isDeleting || (canDelete && pressed === '-')) return;
      // Once a choice's name is being typed, letters are letters.
      const startsName = pressed === 'h' && choices.some(({ value }) => value.startsWith('h'));
      const key = !startsName && !/\D/.test(text) ? asMenuKey(pressed) : pressed;
      const moved = moveSelection(key, selected, choices.length);
      if (key === 'escape' || (key === 'left' && !leaveName)) {
        onLeave();
      } else if (key === 'enter' || key === 'right') {
        onAnswer(text.trim() || String(numberOf(choices, selected)));
      } else if (moved !== undefined) {
        setSelected(moved);
        setText('');
      } else {
        const edited = edit(text, key);
        const typed = findChoice(choices, edited);
        setText(edited);
        if (typed) setSelected(choices.indexOf(typed));
      }
    },
    help: () => LIST_HELP,
  });

  const header = [paint.bold(title), '', prompt, ''];
  const field = text ? `> ${textField(text)}` : '';
  const keys = isDeleting
    ? paint.bold('Press y to delete this game for good, or any other key to keep it.')
    : keyHelp({
        Arrows: 'choose',
        Enter: 'confirm',
        ...(canDelete && { '-': 'delete' }),
        Esc: leaveName ?? 'back',
      });
  const footer = [field, ...(warning ? [alarm(warning)] : []), ...errorLines(errors), '', keys];
  const entries = visible(choices.length, rows - header.length - footer.length, selected).map((index) => {
    const { label, about = '' } = choices[index]!;
    const entry = `${String(numberOf(choices, index)).padStart(String(choices.length).length)}. ${label}`;
    return [index === selected ? paint.bold(accent(`> ${entry}`)) : `  ${entry}`, paint.dim(about)];
  });
  return <Lines indent={1} lines={[...header, ...table(entries), ...footer]} />;
}

interface Props<Result> extends Frame {
  /** Only the first one given is used. */
  readonly dialogue: Dialogue<Result>;
  /** Takes the result, in place of showing something for it. */
  readonly onDone?: (result: Result) => void;
  readonly children?: (result: Result) => ReactNode;
}

/** Shows a dialogue's questions one after another, and then whatever its result leads to. */
export function Questions<Result>({ dialogue, onDone, children, ...frame }: Props<Result>): ReactNode {
  const [{ held, step, count }, setProgress] = useState(() => ({
    held: dialogue,
    step: dialogue.next(),
    count: 0,
  }));
  if (step.done) return children?.(step.value);

  function answer(text: string): void {
    const next = held.next(text);
    setProgress({ held, step: next, count: count + 1 });
    if (next.done) onDone?.(next.value);
  }
  return <QuestionScreen key={count} {...frame} question={step.value} onAnswer={answer} />;
}
