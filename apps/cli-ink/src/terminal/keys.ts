import type { Key as InkKey } from 'ink';

/** One printable character, or a longer name such as 'enter'. */
export type Key = string;

export type InputEvent =
  | { readonly type: 'press' | 'repeat' | 'release'; readonly key: Key }
  /** In character cells from the top left, from 0. */
  | { readonly type: 'click'; readonly x: number; readonly y: number }
  | { readonly type: 'lost-focus' | 'reports-releases' };

const NAMED_KEYS: Partial<Record<keyof InkKey, Key>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  home: 'home',
  end: 'end',
  pageUp: 'page-up',
  pageDown: 'page-down',
  return: 'enter',
  escape: 'escape',
  tab: 'tab',
  backspace: 'backspace',
  // Ink's name for what the Backspace key sends.
  delete: 'backspace',
};

const CONTROL_CHARACTERS: Record<string, Key> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x03': 'interrupt',
};

const VI_KEYS: Readonly<Record<Key, Key>> = { h: 'left', j: 'down', k: 'up', l: 'right' };

/** For screens where letters type nothing: h, j, k and l as arrows, and q as Escape. */
export function asMenuKey(key: Key): Key {
  return key === 'q' ? 'escape' : (VI_KEYS[key] ?? key);
}

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

function keysOf(input: string, flags: InkKey): Key[] {
  const named = Object.entries(NAMED_KEYS).find(([flag]) => flags[flag as keyof InkKey]);
  if (named) return [named[1]];
  if (flags.ctrl) return input === 'c' ? ['interrupt'] : [];
  if (flags.meta) return [];
  return [...input.replaceAll('\r\n', '\r')].flatMap((character) =>
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(character)
      ? (CONTROL_CHARACTERS[character] ?? [])
      : character,
  );
}

/** What the terminal says of itself and the mouse. */
function reportsOf(sequence: string): InputEvent[] {
  const [, x, y] = /^\[<0;(\d+);(\d+)M$/.exec(sequence) ?? [];
  if (x) return [{ type: 'click', x: Number(x) - 1, y: Number(y) - 1 }];
  if (/^\[\?\d+u$/.test(sequence)) return [{ type: 'reports-releases' }];
  return sequence === '[O' ? [{ type: 'lost-focus' }] : [];
}

/** The events in one call of Ink's input handler. Fast typing and pasting arrive as a single call. */
export function eventsOf(input: string, flags: InkKey): InputEvent[] {
  // Ink hands on an escape sequence that it does not know, less its first character.
  if (/^\[[\d;:?<]*[A-Za-z~]$/.test(input)) return reportsOf(input);
  return keysOf(input, flags).map((key) => ({ type: flags.eventType ?? 'press', key }));
}

const LONGEST_ENTRY = 60;

/** The text of a one-line field after a key. */
export function edit(text: string, key: Key): string {
  const characters = [...text];
  if (key === 'backspace') return characters.slice(0, -1).join('');
  return isCharacter(key) && characters.length < LONGEST_ENTRY ? text + key : text;
}
