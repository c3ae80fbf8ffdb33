import { describeValue, GameError, isGameError, locateError } from '../errors';
import type { GridPosition } from '../grid-position';
import { GameHistory } from '../history';

/** A game or a position, as a file has it. */
export interface GameRecord<P extends GridPosition<P>> {
  /** After the last move of the main line. */
  readonly position: P;
  /** The game with its variations, comments and marks. The readers always give it, and the writers do not need it. */
  readonly history?: GameHistory<P>;
  /** Player 1's name. */
  readonly black?: string;
  /** Player 2's name. */
  readonly white?: string;
  readonly event?: string;
  /** As the file spells it. */
  readonly date?: string;
  /**
   * Player 1's margin as recorded, which a resignation or a time-out can make differ from the board.
   * In a game that is only won or lost, it is 1, 0 or -1.
   */
  readonly result?: number;
  /** Whatever else the file says (ratings, clocks, a score), so that converting drops nothing. */
  readonly tags: Readonly<Record<string, string>>;
  /** Where in its text a reader found it: "line 3" or "game 2". */
  readonly place?: string;
}

/** A record as a reader gives it. */
export interface ReadRecord<P extends GridPosition<P>> extends GameRecord<P> {
  readonly history: GameHistory<P>;
}

/** How to read a text of many games. */
export interface ReadOptions {
  /** Gets each broken game's error, and the reading goes on. Without it, the first one is thrown. */
  onFault?(error: GameError): void;
  /** Is called with what was skipped or had to be guessed: `line 1: "My games" is taken for a title.` */
  onWarning?(message: string): void;
}

/** The fields of a record that are text. */
export const HEADINGS = ['event', 'date', 'black', 'white'] as const;

/** A record while it is being read. It has a `history` only if there is more to the game than its moves. */
export type Draft<P extends GridPosition<P>> = {
  -readonly [Field in keyof GameRecord<P> as Exclude<Field, 'tags' | 'place'>]: GameRecord<P>[Field];
} & { tags: Map<string, string> };

const recordsOfBareMoves = /* @__PURE__ */ new WeakSet<object>();
const historiesAsRead = /* @__PURE__ */ new WeakSet<object>();

/** Finishes a draft. No field is left undefined, so that equal games compare equal. */
export function makeRecord<P extends GridPosition<P>>({ history, tags, ...fields }: Draft<P>): ReadRecord<P> {
  const known = Object.entries(fields).filter(([, value]) => value !== undefined);
  const record = { ...Object.fromEntries(known), tags: Object.fromEntries(tags) };
  if (!history) recordsOfBareMoves.add(record);
  return Object.defineProperty(record, 'history', {
    // A copy of the record must keep its notes, but need not pay for a history that only repeats the moves.
    enumerable: history !== undefined,
    get() {
      history ??= GameHistory.from(fields.position.start, fields.position.moves());
      historiesAsRead.add(history);
      return history;
    },
  }) as ReadRecord<P>;
}

/** The history that a writer should follow, if any. */
export function historyToWrite<P extends GridPosition<P>>(record: GameRecord<P>): GameHistory<P> | undefined {
  if (recordsOfBareMoves.has(record)) return undefined;
  const { history, position } = record;
  // In `{ ...record, position }`, the history that came along is out of date.
  return history && historiesAsRead.has(history) && history.current !== position ? undefined : history;
}

/** Keeps both values of a tag that is given twice. */
export function addTag(tags: Map<string, string>, name: string, value: string): void {
  tags.set(name, tags.has(name) ? `${tags.get(name)}; ${value}` : value);
}

/** Removes a tag that a field of the record stands for, and returns its value. */
export function takeTag(tags: Map<string, string>, name: string): string | undefined {
  const value = tags.get(name);
  tags.delete(name);
  return value;
}

/** Returns a text, and refuses anything else. */
export function checkText(text: unknown): string {
  if (typeof text === 'string') return text;
  throw new GameError('malformed', `The file must be given as text, not ${describeValue(text)}.`);
}

/** Reads one game of a file. A refusal names its place: "game 12, move 31: d3 flips nothing." */
export function readAt<Item>(place: string, read: () => Item, options?: ReadOptions): Item | null {
  try {
    return read();
  } catch (error) {
    if (!isGameError(error)) throw error;
    const located = /^move \d/i.test(error.message)
      ? new GameError(error.code, `${place}, m${error.message.slice(1)}`)
      : (locateError(error, place) as GameError);
    if (!options?.onFault) throw located;
    options.onFault(located);
    return null;
  }
}

/** Whether the game began on the usual board, with player 1 to move. */
export function hasUsualStart<P extends GridPosition<P>>(position: P): boolean {
  return !position.start.toJSON().start;
}
