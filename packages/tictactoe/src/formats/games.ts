import { checkChoice } from '@gridgames/core';
import {
  cannotHold,
  checkText,
  hasUsualStart,
  listSyntax,
  makeRecord,
  moveTextBlock,
  type ReadOptions,
  type ReadRecord,
  readStream,
  readText,
  type Syntax,
  sgfBlock,
  startsMoveText,
  writeEach,
} from '@gridgames/core/formats';
import { TicTacToe, type TicTacToeOptions } from '../tictactoe';
import { GOMOCALC, holdsData, OFFSETS, readGomocalc, readMoveText, readPosition } from './lines';
import { psqBlock, writePsq } from './psq';
import { foulOf, type GameRecord } from './record';
import { readSgfRecord, writeSgf } from './sgf';

/** The formats that {@link writeGames} writes. */
export const FORMATS = ['psq', 'sgf', 'transcript'] as const;
/** A text format. `transcript` is a game's moves on each line. */
export type Format = (typeof FORMATS)[number];

function syntaxFor(options: TicTacToeOptions = {}): Syntax<ReadRecord<TicTacToe>> {
  const { rows, cols, connect, exact, misere, renju } = options;
  const given = { rows, cols, connect, exact, misere, renju };
  // Bad options are refused now, and not as the fault of each line.
  readPosition('', given, { warn() {}, warnOnce() {} });
  const openFile = (line: string) =>
    psqBlock(line, given) ??
    sgfBlock(line, (root, warnings) => readSgfRecord(root, given, warnings), holdsData);
  const openMoves = (line: string) =>
    moveTextBlock(
      line,
      (text, warnings) => makeRecord(readMoveText(text, given, warnings)),
      (next) => openFile(next) !== null || OFFSETS.test(next) || GOMOCALC.test(next),
    );
  return listSyntax<TicTacToe>({
    rules: TicTacToe,
    open: (line) => (startsMoveText(line) ? openMoves(line) : openFile(line)),
    holdsData,
    readPosition: (text, warnings) => readPosition(text, given, warnings),
    readLink: (link, warnings) => readGomocalc(link, given, warnings),
  });
}

/**
 * Reads Piskvork's .psq, SGF, lines of moves, links and Gomocup's lists of openings, in any mixture.
 * `options` give what a text does not: the board of a line, and the rules of a file that names none.
 *
 * @example
 * ```ts
 * import { readGames } from '@gridgames/tictactoe/formats';
 *
 * const [game] = readGames('(;GM[4]SZ[15];B[hh]C[centre](;W[ig];B[jj])(;W[hg]))');
 * console.log(game?.position.toNotation(), game?.history.goTo(1).comment); // h8 i7 j10 centre
 * ```
 */
export function readGames(
  text: string,
  options?: ReadOptions & TicTacToeOptions,
): Iterable<ReadRecord<TicTacToe>> {
  return readText(text, syntaxFor(options), options);
}

/** {@link readGames} for a text that comes in pieces of any length. Each game is given as soon as its end has come. */
export function streamGames(
  chunks: AsyncIterable<string> | Iterable<string>,
  options?: ReadOptions & TicTacToeOptions,
): AsyncIterable<ReadRecord<TicTacToe>> {
  return readStream(chunks, syntaxFor(options), options);
}

/** Whether a text has Piskvork's header, gomoku's SGF, a link to gomocalc, Gomocup's offsets, or moves that cannot be Othello's. */
export function recognizes(text: string): boolean {
  const hasOffsets =
    /^"?-?\d+, ?-?\d+, +-?\d+, ?-?\d/m.test(checkText(text)) && !/(?:[012], ?){41}/.test(text);
  const hasMoves =
    /^"?(?:1\. *)?(?:h8|(?:[a-z]\d\d?[ ,]{0,2}){0,400}(?:[i-z]\d\d?|[a-z](?:9|[12]\d)))[ ,]{0,2}[a-z]\d/im.test(
      text,
    );
  return (
    hasOffsets ||
    hasMoves ||
    /^\W*Piskvorky|GM\[\s*[145]\s*\]|SZ\[\s*(?:15|19|20)\s*\]|gomocalc\.com/im.test(text)
  );
}

/** A position on one line: its moves, or its key if the game has a start of its own. */
export function writePosition(position: TicTacToe): string {
  return hasUsualStart(position) ? position.toNotation() : position.key();
}

function writeTranscript(record: GameRecord): string {
  const { position } = record;
  if (!hasUsualStart(position)) throw cannotHold('A transcript', 'set-up stones');
  const moves = [...position.moves(), foulOf(record) ?? []].flat();
  if (moves.length === 0) throw cannotHold('A transcript', 'a game with no moves');
  return `${moves.map((move) => position.formatMove(move)).join(' ')}\n`;
}

/**
 * Writes games in one of the {@link FORMATS}.
 * SGF keeps everything. A .psq file keeps the main line, the rules, the names and the moves' times, and Piskvork reads
 * only its first game. A transcript keeps only the main line's moves.
 */
export function writeGames(records: Iterable<GameRecord>, format: Format): string {
  const writers = { psq: writePsq, sgf: writeSgf, transcript: writeTranscript };
  return writeEach('tictactoe', records, writers[checkChoice('The format', format, FORMATS)]);
}
