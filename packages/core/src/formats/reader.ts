// Cuts a text into records, a line at a time. A whole text and a stream go the same way, so they cannot disagree.
import { describeValue, GameError } from '../errors';
import { checkText, type ReadOptions, readAt } from './record';

const MAX_RECORD_LENGTH = 4_000_000;
const MAX_LINE_LENGTH = 100_000_000;

/** Takes what a reader has to say about a record that it could read. */
export interface Warnings {
  /** The reader puts the record's place in front. */
  warn(message: string): void;
  /** Warns once for the whole file, of something that may be true of every record. */
  warnOnce(message: string): void;
}

/** A record that need not be one line long. */
export interface Block<Item> {
  /** What its errors count. */
  readonly unit: 'game' | 'line';
  /** Whether its format allows words between the records. */
  readonly allowsWordsAfter?: boolean;
  /** Gets each line, with its line end, from the first on. Returns where in it the record ends, or -1. */
  endIn(line: string): number;
  /** Null if it holds no game after all. */
  read(text: string, warnings: Warnings): Item | null;
}

/** The forms that one reader takes. It is made anew for each text, and may remember what it has seen. */
export interface Syntax<Item> {
  /** What the errors of single lines count; lines unless given. */
  readonly unit?: Block<Item>['unit'];
  /** The record that starts with this line, if it is of a kind that may have more. */
  open(line: string): Block<Item> | null;
  /** Whether the line has moves or a board, however damaged. Such a line is never a title. */
  holdsData(line: string): boolean;
  /** Whether a line without data names the columns of those below. */
  readHeader?(line: string): boolean;
  /** Reads a line that is a whole record by itself. Returning null skips it. */
  readLine(line: string, warnings: Warnings): Item | null;
}

/** Whether a line has only a comment, a spreadsheet's empty cells, the end of an array, or a rule or fence that parts its neighbours. */
export function isBlank(line: string): boolean {
  return /^[\s\u200b,;"\]]*(?:[#%]|$)|^\s*(?:;\s(?!\s*(?:[a-z]?\d|[-.xo*]{8}))|\/\/|```\w*\s*$|[=_~]{3,}\s*$)/.test(
    line,
  );
}

function tooLarge(what: string, limit: number): GameError {
  return new GameError('too-large', `${what} can have up to ${limit.toLocaleString('en')} characters.`);
}

class Reader<Item extends object> {
  private unfinishedLine = '';
  /** A carriage return that ends a chunk may be the first half of a line end. */
  private awaitsLineFeed = false;
  private lineNumber = 0;
  private gameNumber = 0;
  private record: { block: Block<Item>; line: number; text: string } | null = null;
  /** Words are a title only if something follows them. With nothing under them, they were meant as data. */
  private title: { line: number; text: string } | null = null;
  private hasBegun = false;
  private allowsWords = false;
  private readonly warned = new Set<string>();

  constructor(
    private readonly syntax: Syntax<Item>,
    private readonly options?: ReadOptions,
  ) {}

  /** The records that this piece of the text completes. */
  *push(chunk: string): Generator<Item> {
    if (!chunk) return;
    if (this.awaitsLineFeed && !chunk.startsWith('\n')) yield* this.endLine('');
    this.awaitsLineFeed = chunk.endsWith('\r');
    let from = 0;
    for (const { 0: ending, index } of chunk.matchAll(/\r?\n|\r(?!$)/g)) {
      yield* this.endLine(chunk.slice(from, index + ending.length));
      from = index + ending.length;
    }
    this.extendLine(chunk.slice(from));
  }

  *end(): Generator<Item> {
    yield* this.endLine('');
    yield* this.closeRecord();
    if (this.title) yield* this.readLine(this.title.line, this.title.text);
  }

  private extendLine(text: string): void {
    if (this.unfinishedLine.length + text.length > MAX_LINE_LENGTH) {
      throw tooLarge(`line ${this.lineNumber + 1}: A line`, MAX_LINE_LENGTH);
    }
    this.unfinishedLine += text;
  }

  private *endLine(last: string): Generator<Item> {
    this.extendLine(last);
    let rest = this.unfinishedLine;
    this.unfinishedLine = '';
    this.lineNumber++;
    while (rest) {
      if (!this.record) {
        if (isBlank(rest)) return;
        const block = this.syntax.open(rest);
        if (!block) return yield* this.takeLine(rest.trimEnd());
        this.record = { block, line: this.lineNumber, text: '' };
      }
      const end = this.record.block.endIn(rest);
      // Past the limit only the record's end is looked for, so that the next can still be read.
      if (this.record.text.length <= MAX_RECORD_LENGTH)
        this.record.text += end < 0 ? rest : rest.slice(0, end);
      if (end < 0) return;
      yield* this.closeRecord();
      rest = rest.slice(end);
    }
  }

  private *takeLine(text: string): Generator<Item> {
    // Dashes are a rule too, once it is known that they start no diagram.
    if (/^\s*-{3,}$/.test(text)) return;
    if (text.length > MAX_RECORD_LENGTH || this.syntax.holdsData(text)) {
      yield* this.readLine(this.lineNumber, text);
    } else if (this.syntax.readHeader?.(text)) {
      this.confirmTitle();
    } else if (!this.hasBegun) {
      this.confirmTitle();
      this.title = { line: this.lineNumber, text };
    } else if (this.allowsWords) {
      this.options?.onWarning?.(
        `line ${this.lineNumber}: ${describeValue(text.trim())} is no game, and is skipped.`,
      );
    } else {
      yield* this.readLine(this.lineNumber, text);
    }
  }

  private confirmTitle(): void {
    if (!this.title) return;
    const { line, text } = this.title;
    this.title = null;
    this.options?.onWarning?.(`line ${line}: ${describeValue(text.trim())} is taken for a title.`);
  }

  private *readLine(line: number, text: string): Generator<Item> {
    if (this.title?.line === line) this.title = null;
    const { syntax } = this;
    yield* this.read({ unit: syntax.unit ?? 'line', read: syntax.readLine }, line, text);
  }

  private *closeRecord(): Generator<Item> {
    const { record } = this;
    this.record = null;
    if (record) yield* this.read(record.block, record.line, record.text);
  }

  private *read(block: Omit<Block<Item>, 'endIn'>, line: number, text: string): Generator<Item> {
    const place = block.unit === 'game' ? `game ${this.gameNumber + 1}` : `line ${line}`;
    const warn = (message: string) => this.options?.onWarning?.(`${place}: ${message}`);
    const warnOnce = (message: string) => {
      if (!this.warned.has(message)) warn(message);
      this.warned.add(message);
    };
    let isEmpty = false;
    const readChecked = () => {
      if (text.length > MAX_RECORD_LENGTH) throw tooLarge('A game, with its notes,', MAX_RECORD_LENGTH);
      const item = block.read(text, { warn, warnOnce });
      isEmpty = item === null;
      return item;
    };
    this.confirmTitle();
    const item = readAt(place, readChecked, this.options);
    if (isEmpty) return;
    this.gameNumber++;
    this.hasBegun = true;
    this.allowsWords = block.allowsWordsAfter ?? false;
    if (item) yield Object.defineProperty(item, 'place', { value: place });
  }
}

function* readWhole<Item extends object>(reader: Reader<Item>, text: string): Generator<Item> {
  yield* reader.push(text);
  yield* reader.end();
}

/** The records of a text, each read when it is asked for. */
export function readText<Item extends object>(
  text: string,
  syntax: Syntax<Item>,
  options?: ReadOptions,
): Iterable<Item> {
  return readWhole(new Reader(syntax, options), checkText(text));
}

/** The records of a text that comes in pieces of any length, each as soon as its end has come. */
export async function* readStream<Item extends object>(
  chunks: AsyncIterable<string> | Iterable<string>,
  syntax: Syntax<Item>,
  options?: ReadOptions,
): AsyncGenerator<Item> {
  const reader = new Reader(syntax, options);
  for await (const chunk of chunks) yield* reader.push(checkText(chunk));
  yield* reader.end();
}
