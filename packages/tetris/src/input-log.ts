import { describeValue, GameError } from '@gridgames/core';

/** The most inputs that a game records, and so the most that a save holds. */
export const MOST_INPUTS = 10_000_000;
/** The most rows in one attack. */
export const MOST_GARBAGE = 1000;

// An input is one of the first three plus a key, or GARBAGE plus a number of rows.
const TAP = 0;
export const PRESS = 8;
export const RELEASE = 16;
export const GARBAGE = 24;
const INPUT_RANGE = 2048;

// In text: the wait since the input before, unless 0; "+" for a press, "-" for a release or nothing for a
// tap; and the key's letter. Garbage is "g" and its rows. For example "120+l 200-l c d 16g4".
const KEY_LETTERS = 'lrsdcah';
const MOST_WAIT_DIGITS = 9;
const LONGEST_INPUT = 15;
const INPUTS_PER_CHUNK = 1024;

function spell(input: number): string {
  if (input > GARBAGE) return `g${input - GARBAGE}`;
  return (input >= RELEASE ? '-' : input >= PRESS ? '+' : '') + KEY_LETTERS[input % PRESS];
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function tooLarge(): GameError {
  return new GameError('too-large', `The save is too large: a replay has at most ${MOST_INPUTS} inputs.`);
}

/** A game's inputs in order, each with the wait before it. */
export class InputLog {
  /** The time of the last input. */
  timeMs = 0;
  // One number an input: wait * INPUT_RANGE + input.
  private readonly entries: number[] = [];
  private spelled = '';
  private spelledCount = 0;

  /** @throws GameError 'malformed' or 'too-large' */
  static parse(text: string): InputLog {
    if (text.length > MOST_INPUTS * LONGEST_INPUT) throw tooLarge();
    const log = new InputLog();
    for (let start = 0; start < text.length; ) {
      if (log.length === MOST_INPUTS) throw tooLarge();
      const space = text.indexOf(' ', start);
      const end = space < 0 ? text.length : space;
      if (!log.addSpelled(text, start, end)) {
        const word = describeValue(text.slice(start, end));
        throw new GameError('malformed', `The save's input ${log.length + 1}, ${word}, makes no sense.`);
      }
      start = end + 1;
    }
    return log;
  }

  get length(): number {
    return this.entries.length;
  }

  waitAt(index: number): number {
    return Math.floor(this.entries[index]! / INPUT_RANGE);
  }

  inputAt(index: number): number {
    return this.entries[index]! & (INPUT_RANGE - 1);
  }

  /** A release in the same millisecond as its press, with nothing between, turns that press into a tap. */
  record(timeMs: number, input: number): void {
    const last = this.entries.length - 1;
    const isRelease = input >= RELEASE && input < GARBAGE;
    if (isRelease && timeMs === this.timeMs && this.inputAt(last) === input - RELEASE + PRESS) {
      this.entries[last]! += TAP - PRESS;
    } else {
      this.add(timeMs - this.timeMs, input);
    }
  }

  toString(): string {
    // Whole chunks are spelled once and kept, so that saving as the game goes costs only what is new.
    // The last input may yet become a tap, so it is never in one.
    while (this.spelledCount + INPUTS_PER_CHUNK < this.length) {
      this.spelled += `${this.spellRange(this.spelledCount, this.spelledCount + INPUTS_PER_CHUNK)} `;
      this.spelledCount += INPUTS_PER_CHUNK;
    }
    return this.spelled + this.spellRange(this.spelledCount, this.length);
  }

  private spellRange(start: number, end: number): string {
    const words: string[] = [];
    for (let index = start; index < end; index++) {
      words.push((this.waitAt(index) || '') + spell(this.inputAt(index)));
    }
    return words.join(' ');
  }

  private add(wait: number, input: number): void {
    this.entries.push(wait * INPUT_RANGE + input);
    this.timeMs += wait;
  }

  /** Adds the input spelled from `start` up to `end`, and returns whether it is one. */
  private addSpelled(text: string, start: number, end: number): boolean {
    let at = start;
    let wait = 0;
    while (at < start + MOST_WAIT_DIGITS && isDigit(text.charCodeAt(at))) {
      wait = wait * 10 + text.charCodeAt(at++) - 48;
    }
    if (text[at] === 'g') {
      const rows = text.slice(at + 1, end);
      if (!/^[1-9]\d{0,3}$/.test(rows) || Number(rows) > MOST_GARBAGE) return false;
      this.add(wait, GARBAGE + Number(rows));
      return true;
    }
    const kind = text[at] === '+' ? PRESS : text[at] === '-' ? RELEASE : TAP;
    if (kind !== TAP) at++;
    const key = at === end - 1 ? KEY_LETTERS.indexOf(text[at]!) : -1;
    if (key >= 0) this.add(wait, kind + key);
    return key >= 0;
  }
}
