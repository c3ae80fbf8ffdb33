import { type ReactNode, useState } from 'react';
import { edit } from '../terminal/keys';
import { printable, wrap } from '../text';
import { useControls, useSize } from './hooks';
import { Lines } from './lines';
import { alarm, paint, textField } from './paint';

interface Props {
  readonly title: string;
  readonly about?: readonly string[];
  readonly initial?: string;
  /** If it throws or rejects, the field stays, with the reason. */
  readonly onSubmit: (text: string) => unknown;
  readonly onLeave: () => void;
}

const MAX_LENGTH = 100_000;
const LINES_SHOWN = 8;

/** A field for text of any length, which may be pasted. */
export function PromptScreen({ title, about = [], initial = '', onSubmit, onLeave }: Props): ReactNode {
  const width = useSize().columns - 5;
  const [text, setText] = useState(initial);
  const [error, setError] = useState('');
  const submit = async () => onSubmit(text);

  useControls({
    press(key) {
      setError('');
      if (key === 'escape') onLeave();
      else if (key === 'enter') submit().catch((cause) => setError(printable(cause.message)));
      else setText(edit(text, key, MAX_LENGTH));
    },
    paste: (pasted) => setText(text + pasted),
    takesText: true,
    help: () => ({ keys: {} }),
  });

  const lines = text
    .slice(-LINES_SHOWN * width)
    .split('\n')
    .flatMap((line) => printable(line).match(new RegExp(`.{1,${Math.max(1, width)}}`, 'gu')) ?? ['']);
  const field = lines
    .slice(-LINES_SHOWN)
    .map((line, index, all) => `> ${index === all.length - 1 ? textField(line) : line}`);
  const keys = `${paint.bold('Enter')} ${paint.dim('confirm')}  ${paint.bold('Esc')} ${paint.dim('back')}`;
  return (
    <Lines
      indent={1}
      lines={[
        paint.bold(title),
        '',
        ...about,
        ...(about.length > 0 ? [''] : []),
        ...field,
        ...wrap(error, width).map(alarm),
        '',
        keys,
      ]}
    />
  );
}
