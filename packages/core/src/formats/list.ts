// A position on a line, with whatever programs and people put around one: a label, a link, a table's cells, JSON.
import { describeValue, GameError } from '../errors';
import type { GridGame } from '../grid-game';
import type { GridPosition } from '../grid-position';
import { cleanText } from '../notation';
import type { Block, Syntax, Warnings } from './reader';
import { type Draft, HEADINGS, makeRecord, type ReadRecord } from './record';
import { findPosition, readHeader, readRow, type Table } from './table';

/** What {@link listSyntax} needs to know of a game. */
export interface ListDialect<P extends GridPosition<P>> {
  readonly rules: GridGame<P, object>;
  /** The record that starts with this line, if it is of a kind that may have more. */
  open(line: string): Block<ReadRecord<P>> | null;
  /** Whether the line has moves or a board, however damaged. */
  holdsData(line: string): boolean;
  /** Moves or a board, and what follows them. `isAlone` says that no score can follow, as in a link or a table's cell. */
  readPosition(text: string, warnings: Warnings, isAlone: boolean): Draft<P>;
  /** Another program's link; null if it is not one. */
  readLink?(link: string, warnings: Warnings): Draft<P> | null;
  /** Another program's JSON; null if it is not that. */
  readObject?(data: Record<string, unknown>, warnings: Warnings): Draft<P> | null;
}

const LINK = /https?:\/\/[^\s"<>)]+|[?&]\w+=[^\s"<>)]*|\b(?:pos|moves)=[^\s"<>)]*/i;
const LINK_PARAMETER = /(?:^|[?&#])(?:pos|position|moves|transcript|key)=([^&#]*)/i;
const OBJECT_OPENING = /^[\s,[]*(?=\{\s*(?:["']|$))/;
const LIST_OPENING = /^\s*\[\s*(?:\[|\d|["'][a-z]\d|$)/i;
/** Any game's, so that the wrong game's is named as such. */
const KEY = /^[\s"]*([a-z-]{1,40}_\d\w*_[xo])(?=[\s",;]|$)/i;
/** Words and a colon. */
const LABEL = /^(?=[^:]{0,200}\p{L}{2})([^:]{1,200}):(?=.*[^\s,;])/u;

/** A line less its comment, which starts with `%` or `#`, and a spreadsheet's quotes. */
export function withoutComment(line: string): string {
  return line
    .split(/[%#]/, 1)[0]!
    .replace(/["“”`\u200b]/g, '')
    .trim();
}

/**
 * JSON, or a list as Python prints it, which goes on until its brackets close. Each object of an array is a record of
 * its own, and `from` is where it starts.
 */
function bracketsBlock<Item>(read: Block<Item>['read'], from = 0): Block<Item> {
  let depth = 0;
  let isList = true;
  function endIn(line: string): number {
    // In a file with an object on each line, one that breaks off takes no other with it.
    if (depth > 0 && (isList ? OBJECT_OPENING.test(line) : line.startsWith('{'))) return 0;
    const start = depth === 0 ? from : 0;
    let isQuoted = false;
    for (const { 0: piece, index } of line.slice(start).matchAll(/\\.|["[\]{}]/g)) {
      if (piece === '"') isQuoted = !isQuoted;
      if (isQuoted || !'[]{}'.includes(piece)) continue;
      if (depth === 0) isList = piece === '[';
      depth += '[{'.includes(piece) ? 1 : -1;
      if (depth === 0 && !isList) return start + index + 1;
    }
    return depth > 0 ? -1 : line.length;
  }
  return {
    unit: 'line',
    endIn,
    read: (text, warnings) => (text.trim() === '[' ? null : read(text.slice(from), warnings)),
  };
}

function parseObject(text: string): Record<string, unknown> {
  try {
    // Python prints its dictionaries with single quotes.
    return JSON.parse(/^\s*\{\s*'/.test(text) ? text.replaceAll("'", '"') : text);
  } catch {
    throw new GameError('malformed', `${describeValue(text.trim())} is not whole JSON.`);
  }
}

function withFields<P extends GridPosition<P>>(
  draft: Draft<P>,
  fields: Iterable<[string, string]>,
): Draft<P> {
  for (const [written, value] of fields) {
    const name = written.toLowerCase().replace(/\W+/g, '_');
    const heading = HEADINGS.find((known) => known === name);
    if (heading) draft[heading] = value;
    else draft.tags.set(name === 'result' ? 'Result' : name, value);
  }
  return draft;
}

/** The syntax of a game's one reader: its own records, and lists of positions as lines, tables, links or JSON. */
export function listSyntax<P extends GridPosition<P>>(dialect: ListDialect<P>): Syntax<ReadRecord<P>> {
  const { rules } = dialect;
  let table: Table | null = null;
  const hasColumns = () => table !== null && table.names.length > 1;

  function readBare(text: string, warnings: Warnings, isAlone: boolean): Draft<P> {
    const [whole, key] = KEY.exec(text) ?? [];
    if (!key) return dialect.readPosition(text, warnings, isAlone);
    const rest = text.slice(whole!.length).trim();
    return {
      position: rules.fromKey(key),
      tags: new Map(rest ? [[/^[-+]?\d+$/.test(rest) ? 'score' : 'note', rest]] : []),
    };
  }

  function readLink(link: string, warnings: Warnings): Draft<P> {
    const draft = dialect.readLink?.(link, warnings);
    if (draft) return draft;
    const [, value] = LINK_PARAMETER.exec(link) ?? [];
    if (value === undefined)
      throw new GameError('malformed', 'The link has no position, such as "?pos=" gives.');
    return readBare(
      value.replaceAll('+', ' ').replace(/%[2-7][\da-f]/gi, decodeURIComponent),
      warnings,
      true,
    );
  }

  function readField(text: string, warnings: Warnings, isAlone: boolean): Draft<P> {
    const link = LINK.exec(text.split(/(?:^|\s)[#%]/, 1)[0]!);
    if (link) {
      const rest = text.slice(link.index + link[0].length);
      if (LINK.test(rest))
        throw new GameError('malformed', 'There are several links; give each a line of its own.');
      const note = `${text.slice(0, link.index)} ${rest}`.trim();
      return withFields(
        readLink(link[0].replace(/[.,;]$/, ''), warnings),
        /\p{L}{3}/u.test(note) ? [['note', note]] : [],
      );
    }
    const plain = withoutComment(text).normalize('NFKC');
    // For its limit on the length.
    cleanText(plain);
    const [whole, label] = LABEL.exec(plain) ?? [];
    if (!label || dialect.holdsData(label)) return readBare(plain, warnings, isAlone);
    warnings.warnOnce('Words before a colon are taken for a name.');
    return withFields(readBare(plain.slice(whole!.length).trim(), warnings, isAlone), [
      ['name', label.trim()],
    ]);
  }

  function readJson(text: string, warnings: Warnings): Draft<P> {
    if (!/^\s*\{/.test(text)) return readField(text.replace(/\s+/g, ' '), warnings, false);
    const data = parseObject(text);
    if ('version' in data) return { position: rules.fromJSON(data), tags: new Map() };
    const draft = dialect.readObject?.(data, warnings);
    if (draft) return draft;
    const fields = Object.entries(data).filter(
      ([, value]) => typeof value === 'string' || typeof value === 'number',
    );
    const column = findPosition(fields.map(([name]) => name));
    if (column < 0) throw new GameError('malformed', 'The JSON has no text named "position" or "moves".');
    const others = fields
      .toSpliced(column, 1)
      .map(([name, value]): [string, string] => [name, String(value)]);
    return withFields(readField(String(fields[column]![1]), warnings, true), others);
  }

  return {
    open(line) {
      const before = OBJECT_OPENING.exec(line)?.[0];
      if (before === undefined && !LIST_OPENING.test(line)) return hasColumns() ? null : dialect.open(line);
      return bracketsBlock((text, warnings) => makeRecord(readJson(text, warnings)), before?.length);
    },
    holdsData(line) {
      if (hasColumns() && !readHeader(line)) return true;
      return LINK_PARAMETER.test(line) || KEY.test(line) || dialect.holdsData(line.normalize('NFKC'));
    },
    readHeader(line) {
      const found = readHeader(line);
      table = found ?? table;
      return found !== null;
    },
    readLine(line, warnings) {
      if (!table || !hasColumns()) return makeRecord(readField(line, warnings, false));
      const [text, others] = readRow(line.split(/\s[#%]/, 1)[0]!, table);
      return makeRecord(withFields(readField(text, warnings, others.length > 0), others));
    },
  };
}
