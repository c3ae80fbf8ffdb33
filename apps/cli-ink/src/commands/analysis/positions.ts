import { ConnectFour, type ConnectFourOptions } from '@gridgames/connect-four';
import type { AnyPosition, GameDefinition } from '@gridgames/core';
import { GameError, isGameError, locateError } from '@gridgames/core';
import { readText } from '../../storage/files';
import { isSave, readSave } from '../../storage/recordings';
import { othelloFormats } from './othello-formats';

export interface Reading {
  /** The rules' options. */
  readonly options: object;
  /** Whether a line's finished game is a fault, as it is where there would be no answer to give. */
  readonly needsMove?: boolean;
  /** Gets each bad line or game, and the reading goes on. */
  onFault(error: GameError): void;
  /** Gets the number of a first line of words, which is skipped. */
  onTitle(line: number): void;
}

export type Lines = AsyncIterable<string> | Iterable<string>;
export type Positions = AsyncIterable<AnyPosition> | Iterable<AnyPosition>;

/** How a game's positions are written in files, where that is more than its notation. */
export interface PositionFormats<P = AnyPosition> {
  /** A position that was given as an argument. */
  read?(text: string, options: object): P;
  /** A line of a list of positions. */
  readLine(line: string, options: object): P;
  /** Whether this line belongs to a record of several, which `readRecords` must then have with all that follows. */
  startsRecords?(line: string): boolean;
  readRecords?(text: string, reading: Reading): Iterable<P>;
  openFile?(path: string): (reading: Reading) => Iterable<P>;
  /** As results name it. */
  name?(position: P): string;
}

/** Pascal Pons' files have "POSITION SCORE". That needs columns of one digit, or it could not be told from two moves. */
function readConnectFourLine(line: string, options: ConnectFourOptions): ConnectFour {
  const fields = line.match(/[^\s,;]+/g) ?? [];
  const hasScore = options.cols! <= 9 && fields.length === 2 && /^[-+]?\d+$/.test(fields[1]!);
  return ConnectFour.fromNotation(hasScore ? fields[0]! : fields.join(' '), options);
}

const FORMATS: Readonly<Record<string, PositionFormats>> = {
  'connect-four': { readLine: readConnectFourLine },
  othello: othelloFormats,
};

/** A position that was given as an argument, or after `--from`. */
export async function readPosition(
  game: GameDefinition,
  text: string,
  options: object,
): Promise<AnyPosition> {
  return (FORMATS[game.id]?.read ?? game.rules.fromNotation)(text, options);
}

/** Gives each line's position as the line arrives, so that a program can ask and be answered in turn. */
export async function* readLines(
  game: GameDefinition,
  lines: Lines,
  reading: Reading,
): AsyncGenerator<AnyPosition> {
  const { readLine = game.rules.fromNotation, startsRecords, readRecords } = FORMATS[game.id] ?? {};
  const records: string[] = [];
  let number = 0;
  let hasBegun = false;
  /** A first line of words is a title only if something follows it. */
  let title: { number: number; fault: GameError } | null = null;
  for await (const line of lines) {
    number++;
    const text = line.split(/[#%]/, 1)[0]!.replaceAll('"', '');
    if (records.length === 0 && !/[^\s,;]/.test(text)) continue;
    if (title) reading.onTitle(title.number);
    title = null;
    if (records.length > 0 || startsRecords?.(line)) {
      records.push(line);
      continue;
    }
    try {
      const position = readLine(text, reading.options);
      if (reading.needsMove && position.outcome) throw new GameError('game-over', 'The game is over.');
      yield position;
    } catch (error) {
      if (!isGameError(error)) throw error;
      const fault = locateError(error, `line ${number}`) as GameError;
      if (!hasBegun && /\p{L}{3}/u.test(text) && !/([a-z]\d+\W?){2}|\d{5}|[-xo]{9}/i.test(text))
        title = { number, fault };
      else reading.onFault(fault);
    }
    hasBegun = true;
  }
  if (title) reading.onFault(title.fault);
  if (records.length > 0) yield* readRecords!(records.join('\n'), reading);
}

/** Reads a file once, and gives its positions as often as they are asked for. */
export function openFile(game: GameDefinition, path: string): (reading: Reading) => Positions {
  if (isSave(path)) {
    const saved = readSave(path);
    if (!('game' in saved) || saved.game.rules !== game.rules)
      throw new GameError('wrong-game', `It is not a game of ${game.title}.`);
    return () => [saved.position];
  }
  const open = FORMATS[game.id]?.openFile;
  if (open) return open(path);
  const lines = readText(path).split(/\r\n?|\n/);
  return (reading) => readLines(game, lines, reading);
}

export function nameOf(game: GameDefinition, position: AnyPosition): string {
  return FORMATS[game.id]?.name?.(position) ?? position.toNotation();
}
