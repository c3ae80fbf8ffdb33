import type { Action } from '@gridgames/tetris';

export type Control = Action | 'pause' | 'undo' | 'perfect-clear';

const CONTROLS: Readonly<Record<string, Control>> = {
  arrowleft: 'left',
  arrowright: 'right',
  arrowdown: 'soft-drop',
  ' ': 'hard-drop',
  arrowup: 'rotate-cw',
  x: 'rotate-cw',
  z: 'rotate-ccw',
  a: 'rotate-180',
  c: 'hold',
  u: 'undo',
  f: 'perfect-clear',
  p: 'pause',
  escape: 'pause',
};

const KEYPAD_ARROWS: Readonly<Record<string, string>> = {
  Numpad2: 'arrowdown',
  Numpad4: 'arrowleft',
  Numpad6: 'arrowright',
  Numpad8: 'arrowup',
};

/** A Latin letter counts as itself. Any other, such as a Russian one, counts as the key in its place on a US layout. */
export function controlOf({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): Control | undefined {
  if (ctrlKey || metaKey || altKey) return undefined;
  const byPlace = /^[ -~]$/.test(key) ? undefined : /^Key(.)$/.exec(code)?.[1];
  return CONTROLS[(KEYPAD_ARROWS[code] ?? byPlace ?? key).toLowerCase()];
}
