/** One printable character, or a longer name such as 'enter'. */
export type Key = string;

const VI_KEYS: Readonly<Record<Key, Key>> = { h: 'left', j: 'down', k: 'up', l: 'right' };

// For terminals that send only the letter: what the keys of the first row type on other layouts.
// biome-ignore format: a table
const [US_LAYOUT, ...OTHER_LAYOUTS] = [
  'qwertyuiop[]asdfghjkl;zxcvbnm,.',
  'йцукенгшщзхъфывапролджячсмитьбю',
  'йцукенгшщзхїфівапролджячсмитьбю',
  ';ςερτυθιοπ[]ασδφγηξκλ΄ζχψωβνμ,.',
];

/** A key outside ASCII as the key in its place on a US layout, which the terminal may have `reported`. */
export function usKeyOf(key: Key, reported?: Key): Key {
  if (/^[ -~]+$/.test(key)) return key;
  const places = OTHER_LAYOUTS.map((layout) => layout.indexOf(key.toLowerCase()));
  return reported ?? US_LAYOUT[Math.max(...places)] ?? key;
}

/** For screens where letters type nothing: h, j, k and l as arrows, and q as Escape, on any layout. */
export function asMenuKey(pressed: Key): Key {
  const key = usKeyOf(pressed);
  return key === 'q' ? 'escape' : (VI_KEYS[key] ?? key);
}

export function isCharacter(key: Key): boolean {
  return [...key].length === 1;
}

const MAX_ENTRY_LENGTH = 60;

/** The text of a one-line field after a key. */
export function edit(text: string, key: Key, maxLength = MAX_ENTRY_LENGTH): string {
  const characters = [...text];
  if (key === 'backspace') return characters.slice(0, -1).join('');
  return isCharacter(key) && characters.length < maxLength ? text + key : text;
}
