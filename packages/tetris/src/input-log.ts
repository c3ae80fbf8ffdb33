import { describeValue, GameError } from '@gridgames/core';
import { SOFT_DROP } from './keys';

/** The most inputs that a game records, and so the most that a save holds. */
export const MAX_INPUTS = 10_000_000;
/** The most rows in one attack. */
export const MAX_GARBAGE = 1000;

// An input is one of the first four plus a key, or GARBAGE plus a number of rows.
const TAP = 0;
export const PRESS = 8;
export const RELEASE = 16;
export const SLIDE = 24;
export const GARBAGE = 32;
const INPUT_RANGE = 2048;

// In text: the wait since the input before, unless 0; "+" for a press, "-" for a release, "=" for a slide or nothing for a
// tap; and the key's letter. Garbage is "g" and its rows. For example "120+l 200-l c d 16g4".
const KEY_LETTERS = 'lrsdcahf';
const SIGNS = ['', '+', '-', '='];
const MAX_WAIT_DIGITS = 13;
const MAX_INPUT_LENGTH = 15;
const INPUTS_PER_CHUNK = 1024;

function formatInput(input: number): string {
  if (input > GARBAGE) return `g${input - GARBAGE}`;
  return SIGNS[input >> 3]! + KEY_LETTERS[input % PRESS];
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function tooLarge(): GameError {
  return new GameError('too-large', `The save is too large: a replay has at most ${MAX_INPUTS} inputs.`);
}

/** A game's inputs in order, each with the wait before it. */
export class InputLog {
  /** The time of the last input. */
  timeMs = 0;
  // One number an input: wait * INPUT_RANGE + input.
  private readonly entries: number[] = [];
  private formatted = '';
  private formattedCount = 0;

  /** @throws GameError 'malformed' or 'too-large' */
  static parse(text: string): InputLog {
    if (text.length > MAX_INPUTS * MAX_INPUT_LENGTH) throw tooLarge();
    const log = new InputLog();
    for (let start = 0; start < text.length; ) {
      if (log.length === MAX_INPUTS) throw tooLarge();
      const space = text.indexOf(' ', start);
      const end = space < 0 ? text.length : space;
      if (!log.addParsed(text, start, end)) {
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
    const isRelease = input >= RELEASE && input < SLIDE;
    if (isRelease && timeMs === this.timeMs && this.inputAt(last) === input - RELEASE + PRESS) {
      this.entries[last]! += TAP - PRESS;
    } else {
      this.add(timeMs - this.timeMs, input);
    }
  }

  /** A copy of the first `length` inputs. */
  slice(length: number): InputLog {
    const log = new InputLog();
    for (let index = 0; index < length; index++) log.add(this.waitAt(index), this.inputAt(index));
    return log;
  }

  /** Forgets all but the first `length` inputs. */
  truncate(length: number): void {
    while (this.length > length) {
      this.timeMs -= this.waitAt(this.length - 1);
      this.entries.pop();
    }
    if (this.formattedCount >= length) {
      this.formatted = '';
      this.formattedCount = 0;
    }
  }

  toString(): string {
    // Whole chunks are formatted once and kept, so that saving as the game goes costs only what is new.
    // The last input may yet become a tap, so it is never in one.
    while (this.formattedCount + INPUTS_PER_CHUNK < this.length) {
      this.formatted += `${this.formatRange(this.formattedCount, this.formattedCount + INPUTS_PER_CHUNK)} `;
      this.formattedCount += INPUTS_PER_CHUNK;
    }
    return this.formatted + this.formatRange(this.formattedCount, this.length);
  }

  private formatRange(start: number, end: number): string {
    const words: string[] = [];
    for (let index = start; index < end; index++) {
      words.push((this.waitAt(index) || '') + formatInput(this.inputAt(index)));
    }
    return words.join(' ');
  }

  private add(wait: number, input: number): void {
    this.entries.push(wait * INPUT_RANGE + input);
    this.timeMs += wait;
  }

  /** Adds the input written from `start` up to `end`, and returns whether it is one. */
  private addParsed(text: string, start: number, end: number): boolean {
    let at = start;
    let wait = 0;
    while (at < start + MAX_WAIT_DIGITS && isDigit(text.charCodeAt(at))) {
      wait = wait * 10 + text.charCodeAt(at++) - 48;
    }
    if (text[at] === 'g') {
      const rows = text.slice(at + 1, end);
      if (!/^[1-9]\d{0,3}$/.test(rows) || Number(rows) > MAX_GARBAGE) return false;
      this.add(wait, GARBAGE + Number(rows));
      return true;
    }
    const kind = Math.max(SIGNS.indexOf(text[at]!), 0) * PRESS;
    if (kind !== TAP) at++;
    const key = at === end - 1 ? KEY_LETTERS.indexOf(text[at]!) : -1;
    const isInput = key >= 0 && (kind !== SLIDE || key <= SOFT_DROP);
    if (isInput) this.add(wait, kind + key);
    return isInput;
  }
}
