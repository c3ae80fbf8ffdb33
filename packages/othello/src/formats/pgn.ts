import { describeValue, GameError, locateError } from '@gridgames/core';
import { splitTranscript } from '../notation';
import { Othello, playWritten } from '../othello';
import { readFen, writeFen } from './fen';
import { type Section, splitSections } from './pgn-sections';
import {
  cannotHold,
  checkText,
  type GameRecord,
  HEADINGS,
  hasUsualStart,
  makeRecord,
  type ReadOptions,
  readEach,
  takeTag,
  writeEach,
} from './record';

const NAMES = { event: 'Event', date: 'Date', black: 'Black', white: 'White' } as const;
/** Margin holds a result that disc counts cannot, such as one with komi. */
const OWN_NAMES = [...Object.values(NAMES), 'Result', 'Margin', 'FEN'];
const UNKNOWN = '*';

const ownName = (name: string) => OWN_NAMES.find((own) => own.toLowerCase() === name.toLowerCase());

/** "1-0" names a winner, as in chess, and gives no margin. */
export function marginOf(score: string): number | undefined {
  if (score === '1/2-1/2') return 0;
  const [, black, white] = /^\s*(\d+)\s*[-:–]\s*(\d+)\s*$/.exec(score) ?? [];
  return Number(black) + Number(white) > 1 ? Number(black) - Number(white) : undefined;
}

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

function readComments({ comments, moves }: Section): string {
  let count = 0;
  const placed = comments.map(([at, text], index) => {
    count += splitTranscript(moves.slice(comments[index - 1]?.[0] ?? 0, at).toLowerCase()).length;
    return `move ${count}: ${text}`;
  });
  return placed.join('; ');
}

function readRecord(section: Section): GameRecord {
  if (section.fault)
    throw new GameError('malformed', `${describeValue(section.fault)} is not a whole tag or comment.`);
  const tags = new Map(section.tags.map(([name, value]) => [ownName(name) ?? name, value]));
  const fen = takeTag(tags, 'FEN');
  let position = fen === undefined ? Othello.create() : readFen(fen);
  for (const [index, written] of splitTranscript(section.moves.toLowerCase()).entries()) {
    try {
      position = playWritten(position, position.parseMove(written));
    } catch (error) {
      throw locateError(error, `move ${index + 1}`);
    }
  }

  const headings = Object.fromEntries(HEADINGS.map((name) => [name, takeTag(tags, NAMES[name])]));
  const score = takeTag(tags, 'Result') ?? section.score ?? UNKNOWN;
  const margin = takeTag(tags, 'Margin');
  const result = margin === undefined ? marginOf(score) : readMargin(margin);
  if (score !== scoreOf(result, position)) tags.set('Result', score);
  if (section.comments.length > 0)
    tags.set('comments', [tags.get('comments') ?? [], readComments(section)].flat().join('; '));
  return makeRecord(position, { ...headings, result }, tags);
}

/**
 * Reads PGN, a game at a time. Passes may be left out, and the moves numbered in any way.
 *
 * @example
 * ```ts
 * import { readPgn } from '@gridgames/othello/formats';
 *
 * const [game] = readPgn('[Black "Ann"]\n[Result "34-30"]\n1. F5 D6 2. C3');
 * console.log(game?.result, game?.position.toNotation()); // 4 f5d6c3
 * ```
 */
export function readPgn(text: string, options?: ReadOptions): Iterable<GameRecord> {
  return readEach('game', splitSections(checkText(text)), readRecord, options);
}

function writeMoves(position: Othello): string[] {
  const written = splitTranscript(position.toNotation()).map((move) => move.toUpperCase());
  return written.flatMap((_, index) =>
    index % 2 === 0 ? `${index / 2 + 1}. ${written.slice(index, index + 2).join(' ')}` : [],
  );
}

function writeRecord(record: GameRecord): string {
  const { position, result } = record;
  const others = new Map(Object.entries(record.tags ?? {}));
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
    ['Margin', marginOf(score) === result ? undefined : String(result ?? '?')],
    ['FEN', isUsual ? undefined : writeFen(position.start)],
    ...others,
  ];
  const lines = tags.flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (/[\r\n\u2028\u2029]/.test(value)) throw cannotHold('PGN', `a line end in ${describeValue(name)}`);
    return `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`;
  });
  // The closing result parts a game with no moves from the next.
  const closing = /^\d{1,3}-\d{1,3}$/.test(score) ? score : UNKNOWN;
  return [...lines, '', ...writeMoves(position), closing, '', ''].join('\n');
}

/** Writes games as PGN. A tag with a line end in it, or a name that is not one word, is refused. */
export function writePgn(records: Iterable<GameRecord>): string {
  return writeEach(records, writeRecord);
}
