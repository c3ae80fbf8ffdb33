import { checkChoice } from '@gridgames/core';
import {
  type GameRecord as AnyRecord,
  cannotHold,
  checkText,
  hasUsualStart,
  listSyntax,
  type ReadOptions,
  type ReadRecord,
  readStream,
  readText,
  type Syntax,
  type Warnings,
  withoutComment,
  writeEach,
} from '@gridgames/core/formats';
import { ConnectFour, type ConnectFourOptions } from '../connect-four';
import { looksLikeBoard, readBoard, readObservation, rowsBlock, writeBoard } from './boards';
import { numberedBlock, readMoves } from './moves';

/** A game or a position of Connect Four, as a file has it. */
export type GameRecord = AnyRecord<ConnectFour>;

/** The formats that {@link writeGames} writes. */
export const FORMATS = ['transcript', 'kaggle'] as const;
/** `transcript` is a game's moves on each line, and `kaggle` its last board. */
export type Format = (typeof FORMATS)[number];

/** A line with a word in it is a title, unless it has what only moves or a board look like. */
function holdsData(line: string): boolean {
  if (!/\p{L}{3}|\p{Lo}{2}/u.test(line))
    return /[\d.]|[xo]/i.test(line) && !/^\W*[a-z]\d+\W+[a-z]\d/i.test(line);
  return /[1-9]{5}|^\W*[1-9]{3}(?!\d)|:[\s"]*[1-9][1-9\s,;"-]{0,2000}$|(?:[012bxo][\s,;"]{0,3}){12}|\d[,;\t]\s*"?\d/i.test(
    line.slice(0, 2000),
  );
}

function syntaxFor(given?: ConnectFourOptions): Syntax<ReadRecord<ConnectFour>> {
  const { options } = ConnectFour.create({ rows: given?.rows, cols: given?.cols, connect: given?.connect });
  const readJoined = (text: string, warnings: Warnings) =>
    syntax.readLine(
      text
        .split(/[\r\n]/)
        .map(withoutComment)
        .join(' '),
      warnings,
    );
  const syntax: Syntax<ReadRecord<ConnectFour>> = listSyntax<ConnectFour>({
    rules: ConnectFour,
    open: (line) => numberedBlock(line, options, readJoined) ?? rowsBlock(line, options, readJoined),
    holdsData,
    readPosition: (text, warnings, isAlone) =>
      looksLikeBoard(text, options)
        ? readBoard(text, options, warnings)
        : readMoves(text, options, warnings, isAlone),
    readObject: (data) => readObservation(data, options),
  });
  return syntax;
}

/**
 * Reads moves, Pascal Pons' `POSITION SCORE`, links, and the boards of Kaggle's ConnectX and of the UCI set, in any
 * mixture. None of them gives its board's size, so that comes from `options`. A score goes in the tag `score`.
 *
 * @example
 * ```ts
 * import { readGames } from '@gridgames/connect-four/formats';
 *
 * for (const { position, tags } of readGames('4453 -2\nhttps://connect4.gamesolver.org/?pos=44')) {
 *   console.log(position.toNotation(), tags.score);
 * }
 * ```
 */
export function readGames(
  text: string,
  options?: ReadOptions & ConnectFourOptions,
): Iterable<ReadRecord<ConnectFour>> {
  return readText(text, syntaxFor(options), options);
}

/** {@link readGames} for a text that comes in pieces of any length. Each game is given as soon as its end has come. */
export function streamGames(
  chunks: AsyncIterable<string> | Iterable<string>,
  options?: ReadOptions & ConnectFourOptions,
): AsyncIterable<ReadRecord<ConnectFour>> {
  return readStream(chunks, syntaxFor(options), options);
}

/** Whether a text has a line of columns, a `?pos=` link to them, or a board of Kaggle's or of the UCI set. */
export function recognizes(text: string): boolean {
  const head = checkText(text).slice(0, 2000);
  const hasColumns =
    /^"?[1-9]+"?(?:[ \t,;]+[-+]?\d+)?\s*$/m.test(head) && !/[a-z]\d\W{0,2}[a-z]\d/i.test(head);
  return hasColumns || /pos=[1-9]|(?:[012], ?){41}|(?:[bxo],){41}/i.test(head);
}

/** A position on one line: its moves, or its key if the game has a start of its own. */
export function writePosition(position: ConnectFour): string {
  return hasUsualStart(position) ? position.toNotation() : position.key();
}

function writeTranscript({ position }: GameRecord): string {
  if (!hasUsualStart(position)) throw cannotHold('A transcript', 'a start other than the empty board');
  if (position.moves().length === 0) throw cannotHold('A transcript', 'a game with no moves');
  return `${position.toNotation()}\n`;
}

function writeObservation({ position }: GameRecord): string {
  return `{"board":${writeBoard(position)},"mark":${position.turn}}\n`;
}

/** Writes each game on a line, as its moves or as Kaggle's board. Neither format keeps the board's size, names or notes. */
export function writeGames(records: Iterable<GameRecord>, format: Format): string {
  checkChoice('The format', format, FORMATS);
  return writeEach('connect-four', records, format === 'kaggle' ? writeObservation : writeTranscript);
}
