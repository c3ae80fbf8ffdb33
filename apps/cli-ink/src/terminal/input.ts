// What the terminal sends, as events. Ink's own decoder cannot read the kitty keyboard protocol's alternate keys.

import type { Readable } from 'node:stream';
import { type Key, usKeyOf } from './keys';

export type InputEvent =
  /** `usKey` is what the same key gives on a US layout, where `key` is no Latin one; on the keypad, its arrow. */
  | { readonly type: 'press' | 'repeat' | 'release'; readonly key: Key; readonly usKey: Key }
  /** In character cells from the top left, from 0. */
  | { readonly type: 'click'; readonly x: number; readonly y: number }
  | { readonly type: 'paste'; readonly text: string }
  /** `interrupt` is Ctrl+C, `suspend` Ctrl+Z, and `attributes` the answer that every terminal gives. */
  | { readonly type: 'lost-focus' | 'reports-releases' | 'attributes' | 'interrupt' | 'suspend' };

const ESC = '\x1b';
/** A control sequence, with its parameters and last letter; a key with Alt; or one character. */
const TOKEN = new RegExp(`${ESC}{1,2}(?:\\[\\[?|O)([0-?]*)([$@-~])|${ESC}[^${ESC}]|\r\n|.`, 'gsu');
const UNFINISHED = new RegExp(`${ESC}(?:[[O][0-?]*)?$`);
const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];
/** How long the rest of a sequence may take to arrive. An ESC with none is the Escape key. */
const SEQUENCE_WAIT_MS = 25;

const CONTROL_CHARACTERS: Readonly<Record<string, Key>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\r\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'escape',
};

/** By a sequence's last letter, or by its number and "~". */
// biome-ignore format: a table
const SEQUENCE_KEYS: Readonly<Record<string, Key>> = {
  A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', Z: 'tab', M: 'enter',
  '1~': 'home', '3~': 'backspace', '4~': 'end', '5~': 'page-up', '6~': 'page-down', '7~': 'home', '8~': 'end',
};

const FIRST_KEYPAD_CODE = 57399;
// biome-ignore format: in the protocol's order
const KEYPAD: readonly Key[] = [
  ...'0123456789./*-+', 'enter', '=', ',', 'left', 'right', 'up', 'down', 'page-up', 'page-down', 'home', 'end',
];
const KEYPAD_ARROWS: Readonly<Record<Key, Key>> = { 2: 'down', 4: 'left', 6: 'right', 8: 'up' };

const SHIFT = 1;
const CTRL = 4;
/** Alt, Ctrl, Super, Hyper and Meta. */
const COMMAND_MODIFIERS = 0b111110;

/** Undefined for what types nothing, such as the private codes of Shift and F13, or would upset a screen. */
function keyOfCharacter(character: string): Key | undefined {
  const isHidden = /[\p{Cc}\p{Co}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(character);
  return isHidden ? CONTROL_CHARACTERS[character] : character;
}

function keyOfCode(code: number | undefined): Key | undefined {
  if (!code || code > 0x10ffff) return undefined;
  return KEYPAD[code - FIRST_KEYPAD_CODE] ?? keyOfCharacter(String.fromCodePoint(code));
}

function commandOf(letter: Key | undefined): InputEvent | undefined {
  if (letter === 'c') return { type: 'interrupt' };
  return letter === 'z' ? { type: 'suspend' } : undefined;
}

function decodeCharacter(character: string): InputEvent | undefined {
  const key = character.length > 1 && character.startsWith(ESC) ? undefined : keyOfCharacter(character);
  if (key) return { type: 'press', key, usKey: usKeyOf(key) };
  // Ctrl with a letter sends its place in the alphabet.
  return commandOf(String.fromCharCode(character.charCodeAt(0) + 96));
}

class InputDecoder {
  /** What each key that is down gave, so that its release matches whatever the modifiers or the layout are by then. */
  private readonly down = new Map<number, { key: Key; usKey: Key }>();
  /** What has been pasted so far, between the marks of a paste. */
  private pasted: string | null = null;

  *decode(text: string): Iterable<InputEvent> {
    for (const [token, parameters, last] of text.matchAll(TOKEN)) {
      if (token === PASTE_START || this.pasted !== null) {
        yield* this.collect(token);
        continue;
      }
      const event = last ? this.decodeSequence(parameters!, last) : decodeCharacter(token);
      if (event) yield event;
    }
  }

  private *collect(token: string): Iterable<InputEvent> {
    const text = this.pasted ?? '';
    // Ctrl+C still works, should the end never come.
    this.pasted =
      token === PASTE_END || token === '\x03' ? null : text + (token.startsWith(ESC) ? '' : token);
    if (token === PASTE_END) yield { type: 'paste', text: text.replace(/\r\n?/g, '\n') };
    else if (this.pasted === null) yield { type: 'interrupt' };
  }

  private decodeSequence(parameters: string, last: string): InputEvent | undefined {
    if (parameters.startsWith('?')) return { type: last === 'u' ? 'reports-releases' : 'attributes' };
    if (last === 'O') return { type: 'lost-focus' };
    const fields = parameters.split(';').map((field) => field.split(':').map(Number));
    if (parameters.startsWith('<')) {
      const isClick = parameters.startsWith('<0;') && last === 'M' && fields.length === 3;
      return isClick ? { type: 'click', x: fields[1]![0]! - 1, y: fields[2]![0]! - 1 } : undefined;
    }
    const [codes = [], [modifiers = 1, kind = 1] = [], [typed] = []] = fields;
    const type = (['press', 'repeat', 'release'] as const)[kind - 1] ?? 'press';
    if (last === 'u') return this.decodeKitty(type, codes, Math.max(modifiers - 1, 0), typed);
    const key = SEQUENCE_KEYS[last === '~' ? `${codes[0]}~` : last];
    return key ? { type, key, usKey: key } : undefined;
  }

  private decodeKitty(
    type: 'press' | 'repeat' | 'release',
    [code = 0, shifted, usCode]: readonly number[],
    modifiers: number,
    typed: number | undefined,
  ): InputEvent | undefined {
    const place = usCode || code;
    const pressed = this.down.get(place);
    if (type === 'release' && this.down.delete(place)) return { type, ...pressed! };

    const key = keyOfCode(typed || (modifiers & SHIFT && shifted) || code);
    if (!key) return undefined;
    const arrow = code >= FIRST_KEYPAD_CODE ? KEYPAD_ARROWS[key] : undefined;
    const usKey = arrow ?? usKeyOf(key, keyOfCode(usCode));
    if (type !== 'release' && modifiers & COMMAND_MODIFIERS && usKey.length === 1) {
      return type === 'press' && modifiers & CTRL ? commandOf(usKey.toLowerCase()) : undefined;
    }
    if (type === 'press') this.down.set(place, { key, usKey });
    return { type, key, usKey };
  }
}

/** Hands on the events of a terminal in raw mode, until the returned function is called. */
export function readInput(terminal: Readable, onEvent: (event: InputEvent) => void): () => void {
  const decoder = new InputDecoder();
  let unfinished = '';
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    const wasEscape = unfinished === ESC;
    unfinished = '';
    if (wasEscape) onEvent({ type: 'press', key: 'escape', usKey: 'escape' });
  }

  function onData(chunk: string): void {
    clearTimeout(timer);
    if (unfinished === ESC && !chunk.startsWith('[')) flush();
    const text = unfinished + chunk;
    unfinished = UNFINISHED.exec(text)?.[0] ?? '';
    for (const event of decoder.decode(text.slice(0, text.length - unfinished.length))) onEvent(event);
    if (unfinished) timer = setTimeout(flush, SEQUENCE_WAIT_MS);
  }

  terminal.setEncoding('utf8').on('data', onData).resume();
  return () => {
    clearTimeout(timer);
    terminal.off('data', onData).pause();
  };
}
