import type { Key as InkKey } from 'ink';

/** One printable character, or a longer name such as 'enter'. */
export type Key = string;

const NAMED_KEYS: Partial<Record<keyof InkKey, Key>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  home: 'home',
  end: 'end',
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

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

/** The keys in one of Ink's input events. Fast typing and pasting arrive as a single event. */
export function keysOf(input: string, flags: InkKey): Key[] {
  const named = Object.entries(NAMED_KEYS).find(([flag]) => flags[flag as keyof InkKey]);
  if (named) return [named[1]];
  if (flags.ctrl) return input === 'c' ? ['interrupt'] : [];
  // Ink hands on an escape sequence that it does not know, less its first character.
  if (flags.meta || /^\[[\d;?<]*[A-Za-z~]$/.test(input)) return [];
  return [...input.replaceAll('\r\n', '\r')].flatMap((character) =>
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(character)
      ? (CONTROL_CHARACTERS[character] ?? [])
      : character,
  );
}

const LONGEST_ENTRY = 60;

/** The text of a one-line field after a key. */
export function edit(text: string, key: Key): string {
  const characters = [...text];
  if (key === 'backspace') return characters.slice(0, -1).join('');
  return isCharacter(key) && characters.length < LONGEST_ENTRY ? text + key : text;
}
