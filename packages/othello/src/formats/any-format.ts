import { checkChoice } from '@gridgames/core';
import { Othello, type OthelloOptions } from '../othello';
import { looksLikeBoard } from './board-line';
import { readGgf, writeGgf } from './ggf';
import { holdsData, linesOf, withoutComment, withoutTitle } from './lines';
import { problemOfRecord, readProblem, recordOfProblem, writeProblem } from './obf';
import { marginOf, readPgn, writePgn } from './pgn';
import {
  cannotHold,
  checkText,
  type GameRecord,
  hasUsualStart,
  makeRecord,
  type ReadOptions,
  readEach,
  writeEach,
} from './record';

/** The formats that {@link writeGames} writes. */
export const FORMATS = ['ggf', 'pgn', 'obf', 'transcript'] as const;
/** A text format. `transcript` is a game's moves on each line. */
export type Format = (typeof FORMATS)[number];

/** Which format a text is in, or a file that has this line. */
export function detectFormat(text: string): Format {
  // Whichever comes first, since a tag's value may hold anything.
  const [, ggf, pgn] = /(\(;\s*[a-z]+\s*\[)|^[ \t\uFEFF]*(\[\s*\w+\s*")/im.exec(checkText(text)) ?? [];
  if (ggf) return 'ggf';
  // A line of numbered moves that does not start at 1 carries on the line above.
  if (pgn || /^[ \t]*(?!1\D)\d+\.+ *[a-p]\d/im.test(text)) return 'pgn';
  for (const line of linesOf(text)) {
    if (looksLikeBoard(line)) return 'obf';
    if (holdsData(line)) break;
  }
  return 'transcript';
}

/** Reads one line that is a transcript, or a board line with or without scores. `options` are for a transcript. */
export function readLine(line: string, options?: OthelloOptions): GameRecord {
  const text = withoutComment(checkText(line));
  if (looksLikeBoard(text)) return recordOfProblem(readProblem(text));
  const result = marginOf(/\s(\d{1,3}-\d{1,3})$/.exec(text)?.[1] ?? '');
  return makeRecord(Othello.fromNotation(text, options), { result }, new Map());
}

/**
 * Reads GGF, PGN, or lines of transcripts and OBF, whichever the text is. OBF's scores go in the tag `scores`.
 *
 * @example
 * ```ts
 * import { readGames, writeGames } from '@gridgames/othello/formats';
 *
 * const pgn = writeGames(readGames('f5d6c3\nf5f6'), 'pgn');
 * console.log([...readGames(pgn)].length); // 2
 * ```
 */
export function readGames(text: string, options?: ReadOptions & OthelloOptions): Iterable<GameRecord> {
  const format = detectFormat(text);
  if (format === 'ggf') return readGgf(text, options);
  if (format === 'pgn') return readPgn(text, options);
  const lines = withoutTitle(linesOf(text));
  return readEach(
    'line',
    lines,
    (line) => (withoutComment(line) ? readLine(line, { size: options?.size }) : null),
    options,
  );
}

function writeTranscript({ position }: GameRecord): string {
  if (position.options.size !== 8 || !hasUsualStart(position))
    throw cannotHold('A transcript', 'a start other than the usual 8x8');
  if (position.moves().length === 0) throw cannotHold('A transcript', 'a game with no moves');
  return `${position.toNotation()}\n`;
}

/** GGF and PGN keep everything. A transcript keeps only the moves, and OBF only the last position. */
export function writeGames(records: Iterable<GameRecord>, format: Format): string {
  checkChoice('The format', format, FORMATS);
  if (format === 'ggf') return writeGgf(records);
  if (format === 'pgn') return writePgn(records);
  return writeEach(
    records,
    format === 'obf' ? (record) => writeProblem(problemOfRecord(record)) : writeTranscript,
  );
}
