import { isCharacter, type Key } from './keys';

/** What a key can be bound to, with its name for the player. */
export const CONTROLS = {
  left: 'left',
  right: 'right',
  'soft-drop': 'soft drop',
  'hard-drop': 'hard drop',
  'rotate-cw': 'turn right',
  'rotate-ccw': 'turn left',
  'rotate-180': 'half turn',
  hold: 'hold',
  'left-wall': 'to left wall',
  'right-wall': 'to right wall',
  floor: 'to floor',
  suggest: 'suggest',
  undo: 'undo',
  'perfect-clear': 'perfect clear',
  pause: 'pause',
  restart: 'restart',
  leave: 'leave',
} as const;

export type Control = keyof typeof CONTROLS;
export type TetrisKeys = Readonly<Record<Control, readonly Key[]>>;

export const DEFAULT_KEYS: TetrisKeys = {
  left: ['left'],
  right: ['right'],
  'soft-drop': ['down'],
  'hard-drop': [' '],
  'rotate-cw': ['up', 'x'],
  'rotate-ccw': ['z'],
  'rotate-180': ['a'],
  hold: ['c'],
  'left-wall': [','],
  'right-wall': ['.'],
  floor: ['v'],
  suggest: ['s'],
  undo: ['u'],
  'perfect-clear': ['f'],
  pause: ['p'],
  restart: ['r'],
  leave: ['q'],
};

/** Not Enter, Tab or Backspace, whose releases some terminals do not report; nor `?` or Escape, which mean the same everywhere. */
export function isBindable(key: unknown): key is Key {
  if (typeof key !== 'string') return false;
  return (
    ['left', 'right', 'up', 'down'].includes(key) || (isCharacter(key) && /[^?\p{C}\p{Zl}\p{Zp}]/u.test(key))
  );
}

/** Gives a control its one key, and takes that key from whichever control had it. */
export function bind(keys: TetrisKeys, control: Control, key: Key): TetrisKeys {
  const freed = Object.entries(keys).map(([other, bound]) => [other, bound.filter((each) => each !== key)]);
  return { ...Object.fromEntries(freed), [control]: [key] };
}

/** A key that has no control of its own has that of its place on a US layout. */
export function controlOf(keys: TetrisKeys, key: Key, usKey = key): Control | undefined {
  const find = (wanted: Key) =>
    (Object.keys(keys) as Control[]).find((control) => keys[control].includes(wanted.toLowerCase()));
  return find(key) ?? find(usKey);
}

export function keyNames(keys: readonly Key[]): string {
  return keys.map((key) => (key === ' ' ? 'Space' : key.charAt(0).toUpperCase() + key.slice(1))).join(' ');
}
