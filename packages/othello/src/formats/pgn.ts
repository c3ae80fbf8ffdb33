import { describeValue, GameError } from '@gridgames/core';
import {
  type Block,
  cannotHold,
  HEADINGS,
  hasNotes,
  hasUsualStart,
  makeRecord,
  moveTextBlock,
  parseMoveText,
  type ReadOptions,
  readText,
  startsMoveText,
  takeTag,
  type Warnings,
  writeEach,
  writeMoveText,
} from '@gridgames/core/formats';
import { splitTranscript } from '../notation';
import { Othello, type OthelloOptions } from '../othello';
import { holdsData } from './board-line';
import { readFen, writeFen } from './fen';
import { MOVE, playMoveText, tagsToWrite } from './moves';
import { type GameRecord, marginOf, type OthelloRecord } from './record';

const NAMES = { event: 'Event', date: 'Date', black: 'Black', white: 'White' } as const;
/** Margin holds a result that disc counts cannot, such as one with komi. */
const OWN_NAMES = [...Object.values(NAMES), 'Result', 'Margin', 'FEN'];
const UNKNOWN = '*';

const ownName = (name: string) => OWN_NAMES.find((own) => own.toLowerCase() === name.toLowerCase());

/** The official disc counts that make this margin. */
function scoreOf(margin: number | undefined, { options }: Othello): string {
  const squares = options.size ** 2;
  const black = (squares + (margin ?? Number.NaN)) / 2;
  return Number.isInteger(black) && black >= 0 && black <= squares ? `${black}-${squares - black}` : UNKNOWN;
}

function readMargin(text: string): number | undefined {
  if (text === '?') return undefined;
  if (text.trim() && Number.isFinite(Number(text))) return Number(text);
  throw new GameError('malformed', `The margin ${describeValue(text)} is not a number.`);
}

/** A name that comes again gets a number: Date, Date2. */
function collectTags(written: Iterable<readonly [string, string]>): Map<string, string> {
  const tags = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const [name, value] of written) {
    const count = (counts.get(name.toLowerCase()) ?? 0) + 1;
    counts.set(name.toLowerCase(), count);
    tags.set(count > 1 ? name + count : (ownName(name) ?? name), value);
  }
  return tags;
}

function readRecord(text: string, options: OthelloOptions, warnings: Warnings): OthelloRecord | null {
  const moveText = parseMoveText(text, MOVE, warnings);
  if (moveText.tags.length === 0 && moveText.root.children.length === 0) {
    warnings.warn(`${describeValue(text.trim())} belongs to no game, and is skipped.`);
    return null;
  }
  const tags = collectTags(moveText.tags);
  const fen = takeTag(tags, 'FEN');
  const draft = playMoveText(
    fen === undefined ? Othello.create(options) : readFen(fen),
    moveText,
    tags,
    warnings,
  );

  const headings = Object.fromEntries(HEADINGS.map((name) => [name, takeTag(tags, NAMES[name])]));
  const score = takeTag(tags, 'Result') ?? moveText.score ?? UNKNOWN;
  const margin = takeTag(tags, 'Margin');
  const result = margin === undefined ? marginOf(score, draft.position) : readMargin(margin);
  if (score !== scoreOf(result, draft.position)) tags.set('Result', score);
  return makeRecord({ ...draft, ...headings, result });
}

/** The game in PGN, or in numbered moves alone, that starts with this line, if one does. */
export function pgnBlock(
  line: string,
  options: OthelloOptions,
  startsOther: (line: string) => boolean,
): Block<OthelloRecord> | null {
  if (!startsMoveText(line)) return null;
  return moveTextBlock(line, (text, warnings) => readRecord(text, options, warnings), startsOther);
}

/**
 * Reads PGN, a game at a time. Passes may be left out, and the moves numbered in any way.
 * `size` is for games that have no FEN tag.
 *
 * @example
 * ```ts
 * import { readPgn } from '@gridgames/othello/formats';
 *
 * const [game] = readPgn('[Black "Ann"]\n[Result "34-30"]\n1. F5 D6 (1... F6) 2. C3 {Tiger}');
 * console.log(game?.result, game?.position.toNotation(), game?.history.comment); // 4 f5d6c3 Tiger
 * ```
 */
export function readPgn(text: string, options?: ReadOptions & OthelloOptions): Iterable<OthelloRecord> {
  const { options: rules } = Othello.create({ size: options?.size });
  const read = (game: string, warnings: Warnings) => readRecord(game, rules, warnings);
  const open = (line: string) =>
    startsMoveText(line) || holdsData(line) ? moveTextBlock(line, read, () => false, 'game') : null;
  return readText(text, { unit: 'game', open, holdsData, readLine: read }, options);
}

/** As WTHOR's games are published: a pair of moves on each line. */
function writeBareMoves(position: Othello): string[] {
  const written = splitTranscript(position.toNotation()).map((move) => move.toUpperCase());
  return written.flatMap((_, index) =>
    index % 2 === 0 ? `${index / 2 + 1}. ${written.slice(index, index + 2).join(' ')}` : [],
  );
}

function writeRecord(record: GameRecord): string {
  const { position, history, result } = record;
  const others = tagsToWrite(record);
  const score = takeTag(others, 'Result') ?? scoreOf(result, position);
  const seen = new Set<string>();
  for (const name of others.keys()) {
    if (!/^\w+$/.test(name) || ownName(name) || seen.has(name.toLowerCase()))
      throw cannotHold('PGN', `a tag named ${describeValue(name)}`);
    seen.add(name.toLowerCase());
  }

  const isUsual = position.options.size === 8 && hasUsualStart(position);
  const tags = [
    ...HEADINGS.map((name) => [NAMES[name], record[name]] as const),
    ['Result', score],
    ['Margin', marginOf(score, position) === result ? undefined : String(result ?? '?')],
    ['FEN', isUsual ? undefined : writeFen(position.start)],
    ...others,
  ];
  const lines = tags.flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (/[\r\n\u2028\u2029]/.test(value)) throw cannotHold('PGN', `a line end in ${describeValue(name)}`);
    return `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`;
  });
  const moves = history && hasNotes(history) ? [writeMoveText(history)] : writeBareMoves(position);
  // The closing result parts a game with no moves from the next.
  const closing = /^\d{1,3}-\d{1,3}$/.test(score) ? score : UNKNOWN;
  return [...lines, '', ...moves, closing, '', ''].join('\n');
}

/**
 * Writes games as PGN, with their variations, comments and marks.
 * A tag with a line end in it, or a name that is not one word, is refused.
 */
export function writePgn(records: Iterable<GameRecord>): string {
  return writeEach('othello', records, writeRecord);
}
