import { checkChoice } from '@gridgames/core';
import {
  cannotHold,
  checkText,
  hasUsualStart,
  isBlank,
  listSyntax,
  type ReadOptions,
  readStream,
  readText,
  type SgfNode,
  type Syntax,
  sgfBlock,
  type Warnings,
  writeEach,
} from '@gridgames/core/formats';
import { Othello, type OthelloOptions } from '../othello';
import { holdsData, looksLikeBoard, writeBoardLine } from './board-line';
import { diagramBlock } from './diagram';
import { headlessBlock, isGgf, readGgfRecord, writeGgf } from './ggf';
import { readPosition, readQuestGame } from './line';
import { problemOfRecord, writeProblem } from './obf';
import { pgnBlock, writePgn } from './pgn';
import { type GameRecord, NO_WARNINGS, type OthelloRecord } from './record';
import { readSgfRecord, writeSgfGame } from './sgf';

/** The formats that {@link writeGames} writes. */
export const FORMATS = ['ggf', 'pgn', 'sgf', 'obf', 'transcript'] as const;
/** A text format. `transcript` is a game's moves on each line. */
export type Format = (typeof FORMATS)[number];

/** The format of a text, or of the file that this line is from. {@link readGames} does not need to be told. */
export function detectFormat(text: string): Format {
  // Whichever comes first, since a tag's value may hold anything.
  const [, tree, pgn] = /(\(;\s*[a-z]+\s*\[)|^[ \t\uFEFF]*(\[\s*\w+\s*")/im.exec(checkText(text)) ?? [];
  if (tree) return /GM\[\s*(\d?)/i.exec(text)?.[1] ? 'sgf' : 'ggf';
  // A line of numbered moves that does not start at 1 carries on the line above.
  if (pgn || /^[ \t]*(?!1\D)\d+\.+ *[a-p]\d/im.test(text)) return 'pgn';
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    if (!isBlank(line) && holdsData(line)) return looksLikeBoard(line) ? 'obf' : 'transcript';
  }
  return 'transcript';
}

/** Whether a text has GGF, PGN's tags, Othello's SGF or a board line. Moves alone may be another game's. */
export function recognizes(text: string): boolean {
  return (
    /GM\[\s*(?:2|othello|reversi)\s*\]|BO\[|^\s*\[\s*\w+\s*"/im.test(checkText(text)) ||
    detectFormat(text) === 'obf'
  );
}

function readTree(root: SgfNode, warnings: Warnings): OthelloRecord {
  return isGgf(root) ? readGgfRecord(root, warnings) : readSgfRecord(root, warnings);
}

function syntaxFor(given?: OthelloOptions): Syntax<OthelloRecord> {
  const { options } = Othello.create({ size: given?.size });
  const treeBlock = (line: string) => sgfBlock(line, readTree, holdsData);
  const startsOther = (line: string) =>
    looksLikeBoard(line) || /^\s*(?:\d\s*)?\(\s*;\s*\w+\[|^https?:/.test(line);
  const syntax: Syntax<OthelloRecord> = listSyntax<Othello>({
    rules: Othello,
    open: (line) =>
      pgnBlock(line, options, startsOther) ??
      treeBlock(line) ??
      headlessBlock(line) ??
      diagramBlock(line, syntax.readLine),
    holdsData,
    readPosition: (text, warnings) => readPosition(text, options, warnings),
    readObject: readQuestGame,
  });
  return syntax;
}

/** Reads one line that is a transcript, or a board line and what follows it. `options` are for a transcript. */
export function readLine(line: string, options?: OthelloOptions): OthelloRecord {
  return syntaxFor(options).readLine(checkText(line), NO_WARNINGS)!;
}

/**
 * Reads GGF, PGN, SGF, transcripts, boards and OBF, in any mixture. OBF's scores go in the tag `scores`.
 * `size` is for the games that do not give their board.
 *
 * @example
 * ```ts
 * import { readGames, writeGames } from '@gridgames/othello/formats';
 *
 * const pgn = writeGames(readGames('f5d6c3\nf5f6'), 'pgn');
 * console.log([...readGames(pgn)].length); // 2
 * ```
 */
export function readGames(text: string, options?: ReadOptions & OthelloOptions): Iterable<OthelloRecord> {
  return readText(text, syntaxFor(options), options);
}

/** {@link readGames} for a text that comes in pieces of any length. Each game is given as soon as its end has come. */
export function streamGames(
  chunks: AsyncIterable<string> | Iterable<string>,
  options?: ReadOptions & OthelloOptions,
): AsyncIterable<OthelloRecord> {
  return readStream(chunks, syntaxFor(options), options);
}

/** A position on one line: its transcript, or its board line if the game has a start of its own. */
export function writePosition(position: Othello): string {
  return hasUsualStart(position) ? position.toNotation() : writeBoardLine(position);
}

function writeTranscript({ position }: GameRecord): string {
  if (position.options.size !== 8 || !hasUsualStart(position))
    throw cannotHold('A transcript', 'a start other than the usual 8x8');
  if (position.moves().length === 0) throw cannotHold('A transcript', 'a game with no moves');
  return `${position.toNotation()}\n`;
}

/**
 * Writes games in one of the {@link FORMATS}. GGF, PGN and SGF keep everything. A transcript keeps only the main
 * line's moves, and OBF only the last position.
 */
export function writeGames(records: Iterable<GameRecord>, format: Format): string {
  switch (checkChoice('The format', format, FORMATS)) {
    case 'ggf':
      return writeGgf(records);
    case 'pgn':
      return writePgn(records);
    case 'sgf':
      return writeEach('othello', records, writeSgfGame);
    case 'obf':
      return writeEach('othello', records, (record) => writeProblem(problemOfRecord(record)));
    case 'transcript':
      return writeEach('othello', records, writeTranscript);
  }
}
