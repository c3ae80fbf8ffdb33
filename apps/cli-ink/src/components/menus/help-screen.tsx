import type { ReactNode } from 'react';
import { asMenuKey, type Key } from '../../terminal/keys';
import { table } from '../../text';
import { Lines } from '../lines';
import { keyHelp, paint } from '../paint';
import type { Help, Screen, Size } from '../screen';
import { moveSelection } from '../scrolling';

/** Text to read, which scrolls if it is long. Any other key leaves it. */
export class TextScreen implements Screen {
  private first = 0;
  private hidden = 0;

  constructor(
    private readonly title: string,
    private readonly text: readonly string[],
    private readonly leave: () => void,
  ) {}

  press(key: Key): void {
    const first = this.hidden > 0 ? moveSelection(asMenuKey(key), this.first, this.hidden + 1) : undefined;
    if (first === undefined) this.leave();
    else this.first = first;
  }

  view({ rows }: Size): ReactNode {
    const room = Math.max(1, rows - 4);
    this.hidden = Math.max(0, this.text.length - room);
    this.first = Math.min(this.first, this.hidden);
    const keys = keyHelp({ ...(this.hidden > 0 && { Arrows: 'scroll' }), Esc: 'back' });
    const lines = [paint.bold(this.title), '', ...this.text.slice(this.first, this.first + room), '', keys];
    return <Lines lines={lines.map((line) => ` ${line}`)} />;
  }

  help(): Help {
    return { keys: { 'Up Down, k j': 'Scroll', 'PgUp PgDn Home End': 'Scroll further', Esc: 'Go back' } };
  }
}

export function helpScreen({ keys, notes = [] }: Help, leave: () => void): Screen {
  const rows = Object.entries({ ...keys, 'Ctrl+C': 'Quit' }).map(([key, meaning]) => [
    paint.bold(key),
    meaning,
  ]);
  return new TextScreen('Keys', [...table(rows), ...(notes.length > 0 ? ['', ...notes] : [])], leave);
}
