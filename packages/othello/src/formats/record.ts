import { checkObject, describeValue, GameError, isGameError, locateError } from '@gridgames/core';
import type { Othello } from '../othello';

/** A game as a file has it. */
export interface GameRecord {
  /** After the last move. */
  readonly position: Othello;
  readonly black?: string;
  readonly white?: string;
  readonly event?: string;
  /** As the file spells it. */
  readonly date?: string;
  /** Black's margin as recorded, which a resignation or a time-out can make differ from the board. */
  readonly result?: number;
  /** Whatever else the file says (ratings, clocks, WTHOR's theoretical score), so that converting drops nothing. */
  readonly tags: Readonly<Record<string, string>>;
}

/** How to read a file of many games. */
export interface ReadOptions {
  /** Gets each broken game's error, and the reading goes on. Without it, the first one is thrown. */
  onFault?(error: GameError): void;
}

export const HEADINGS = ['event', 'date', 'black', 'white'] as const;
export type Heading = (typeof HEADINGS)[number];

/** A record with no field that is undefined, so that equal games compare equal. */
export function makeRecord(
  position: Othello,
  fields: Pick<GameRecord, Heading | 'result'>,
  tags: ReadonlyMap<string, string>,
): GameRecord {
  const known = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { position, ...Object.fromEntries(known), tags: Object.fromEntries(tags) };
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

export function checkText(text: unknown): string {
  if (typeof text === 'string') return text;
  throw new GameError('malformed', `The file must be given as text, not ${describeValue(text)}.`);
}

/** The same refusal, naming its place: "game 12, move 31: d3 flips nothing." */
function placed(error: unknown, place: string): unknown {
  if (!isGameError(error) || !/^move \d/i.test(error.message)) return locateError(error, place);
  return new GameError(error.code, `${place}, m${error.message.slice(1)}`);
}

/** Reads a file's parts one at a time. `read` returns null for a part that holds nothing. */
export function* readEach<Part, Item>(
  unit: 'game' | 'line',
  parts: Iterable<Part>,
  read: (part: Part) => Item | null,
  options?: ReadOptions,
): Generator<Item> {
  let number = 0;
  for (const part of parts) {
    number++;
    let item: Item | null = null;
    try {
      item = read(part);
    } catch (error) {
      const fault = placed(error, `${unit} ${number}`);
      if (!options?.onFault || !isGameError(fault)) throw fault;
      options.onFault(fault);
    }
    if (item) yield item;
  }
}

function checkRecord(record: unknown): void {
  const { position, result, tags = {}, ...fields } = checkObject('A record', record, 'malformed');
  if ((position as Othello | undefined)?.game !== 'othello') {
    throw new GameError(
      'wrong-game',
      `A record's position must be a game of Othello, not ${describeValue(position)}.`,
    );
  }
  if (result !== undefined && !Number.isFinite(result)) {
    throw new GameError('malformed', `A record's result must be a number, not ${describeValue(result)}.`);
  }
  const headings = HEADINGS.map((name) => [name, fields[name] === undefined ? '' : fields[name]] as const);
  for (const [name, value] of [...headings, ...Object.entries(checkObject('tags', tags, 'malformed'))]) {
    if (typeof value !== 'string') {
      throw new GameError('malformed', `${describeValue(name)} must be text, not ${describeValue(value)}.`);
    }
  }
}

/** The text of each record in turn, with a refusal naming its game. */
export function writeEach<Item extends { position: Othello }>(
  records: Iterable<Item>,
  write: (record: Item) => string,
): string {
  if (typeof records !== 'object' || !records?.[Symbol.iterator]) {
    throw new GameError('malformed', `The games must be a list, not ${describeValue(records)}.`);
  }
  const checkAndWrite = (record: Item) => {
    checkRecord(record);
    return write(record);
  };
  return [...readEach('game', records, checkAndWrite)].join('');
}

export function cannotHold(format: string, what: string): GameError {
  return new GameError('invalid-options', `${format} cannot hold ${what}.`);
}

/** Whether the game began on the usual board, with Black to move. */
export function hasUsualStart(position: Othello): boolean {
  return !position.start.toJSON().start;
}
