import { type ReactNode, useState } from 'react';
import { asMenuKey } from '../terminal/keys';
import { table } from '../text';
import { useControls, useSize } from './hooks';
import { Lines } from './lines';
import { keyHelp, paint } from './paint';
import type { Help } from './screen';
import { moveSelection } from './scrolling';

interface Props {
  readonly title: string;
  readonly text: readonly string[];
  readonly onLeave: () => void;
}

/** Text to read, which scrolls if it is long. Any other key leaves it. */
export function TextScreen({ title, text, onLeave }: Props): ReactNode {
  const room = Math.max(1, useSize().rows - 4);
  const hidden = Math.max(0, text.length - room);
  const [scrolled, setScrolled] = useState(0);
  const first = Math.min(scrolled, hidden);

  useControls({
    press(key) {
      const next = hidden > 0 ? moveSelection(asMenuKey(key), first, hidden + 1) : undefined;
      if (next === undefined) onLeave();
      else setScrolled(next);
    },
    help: () => ({
      keys: { 'Up Down, k j': 'Scroll', 'PgUp PgDn Home End': 'Scroll further', Esc: 'Go back' },
    }),
  });

  const keys = keyHelp({ ...(hidden > 0 && { Arrows: 'scroll' }), Esc: 'back' });
  return <Lines indent={1} lines={[paint.bold(title), '', ...text.slice(first, first + room), '', keys]} />;
}

export function HelpScreen({
  help: { keys, notes = [] },
  onLeave,
}: {
  help: Help;
  onLeave: () => void;
}): ReactNode {
  const rows = Object.entries({ ...keys, 'Ctrl+C': 'Quit' }).map(([key, meaning]) => [
    paint.bold(key),
    meaning,
  ]);
  return (
    <TextScreen
      title="Keys"
      text={[...table(rows), ...(notes.length > 0 ? ['', ...notes] : [])]}
      onLeave={onLeave}
    />
  );
}
