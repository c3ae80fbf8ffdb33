import { describeValue, GameError } from '@gridgames/core';
import {
  addTag,
  type Block,
  brokenRecord,
  checkText,
  HEADINGS,
  hasNotes,
  makeRecord,
  parseMoveText,
  playTree,
  type ReadOptions,
  readText,
  type SgfNode,
  sgfBlock,
  takeTag,
  type Warnings,
  writeEach,
  writeMoveText,
  writtenNode,
} from '@gridgames/core/formats';
import type { Othello } from '../othello';
import { boardFields, readBoardLine } from './board-line';
import { HEADING_KEYS, MOVE_NOTE, readComment, safeText, writeComment, writeTag } from './ggf-keys';
import { MOVE, playMoveText, readMove, tagsToWrite } from './moves';
import { type Draft, type GameRecord, NO_WARNINGS, type OthelloRecord } from './record';

const ENDINGS: Readonly<Record<string, string>> = { r: 'resigned', t: 'time', s: 'agreed', l: 'adjourned' };
/** NBoard refuses the others. */
const WRITTEN_ENDINGS = ['r', 't', 'l'];
/** Edax's result for a game that is not over. */
const UNFINISHED = -127;

type Property = readonly [key: string, value: string];

function readStart(board: string | undefined): Othello {
  const [, size, squares] = /^\s*(\d+)([\s\S]*)$/.exec(board ?? '') ?? [];
  if (!size) throw new GameError('malformed', 'The start board, BO[size squares side], is missing.');
  const start = readBoardLine(squares!);
  if (start.options.size !== Number(size))
    throw new GameError('malformed', `The start board is not of size ${Number(size)}.`);
  return start;
}

/** What follows each move, "/eval/seconds", goes in the tag `moveNotes`, in step with the position's moves. */
function playMoves(start: Othello, moves: readonly Property[], tags: Map<string, string>): Othello {
  const root = writtenNode(null);
  let last = root;
  for (const [key, value] of moves) {
    last.children.push(writtenNode(value, key === 'B' ? 1 : 2));
    last = last.children[0]!;
  }
  const notes: string[] = [];
  const readWithNote: typeof readMove = (position, { move, player }, isLast) => {
    const square = move.split('/', 1)[0]!;
    const played = readMove(position, { move: square, player }, isLast);
    if (played.length > 1) notes.push('');
    if (played.length > 0) notes.push(move.slice(square.length).trim().replaceAll(',', '.'));
    return played;
  };
  const { position } = playTree(start, root, readWithNote, NO_WARNINGS);
  if (notes.some(Boolean)) tags.set('moveNotes', notes.join(','));
  return position;
}

/** Komi can take a margin past the number of squares. */
function isPossible(margin: number, { options }: Othello, type = ''): boolean {
  return Math.abs(margin) <= options.size ** 2 * (/k/i.test(type) ? 2 : 1);
}

function readResult(
  text: string,
  position: Othello,
  tags: Map<string, string>,
  { warn }: Warnings,
): number | undefined {
  const [whole, word, written, ending] =
    /^(?:\??|(aborted|adjourned)|([-+]?\d+(?:\.\d*)?(?:e[-+]?\d+)?))(?::([rtsl]))?$/.exec(
      text.trim().toLowerCase(),
    ) ?? [];
  if (whole === undefined)
    throw new GameError('malformed', `The result ${describeValue(text)} is not a number or "?".`);
  if (word || ending) addTag(tags, 'ending', word ?? ENDINGS[ending!]!);
  if (written === undefined) return undefined;
  const margin = Number(written) + 0;
  if (isPossible(margin, position, tags.get('TY'))) return margin;
  if (margin !== UNFINISHED) warn(`No game has a margin of ${margin}, so its result is taken as unknown.`);
  return undefined;
}

/** Adds the variations, comments and marks that we wrote, unless another program has since changed the moves. */
function withNotes(draft: Draft, text: string, warnings: Warnings): Draft {
  const { position, tags } = draft;
  const annotated = playMoveText(
    position.start,
    parseMoveText(text, MOVE, warnings),
    new Map(tags),
    warnings,
  );
  if (annotated.position.toNotation() === position.toNotation()) return { ...draft, ...annotated };
  warnings.warn('Its notes are for other moves, and are kept only as the tag "notes".');
  addTag(tags, 'notes', text.replace(/\s+/g, ' '));
  return draft;
}

/** Whether a tree is GGF and not SGF, whose games have numbers. */
export function isGgf({ properties }: SgfNode): boolean {
  return properties.some(([key, value]) => key === 'BO' || (key === 'GM' && /\p{L}/u.test(value)));
}

export function readGgfRecord({ properties: written, children }: SgfNode, warnings: Warnings): OthelloRecord {
  if (children.some((child) => child.properties.length + child.children.length > 0)) throw brokenRecord();
  const properties = written.map(([key, value]): Property => [key, value.replace(/\\([\\\]])/g, '$1')]);
  const isMove = ([key]: Property) => key === 'B' || key === 'W';
  const others = properties.filter((property) => !isMove(property));
  const tags = new Map<string, string>();
  for (const property of others) if (!readComment(...property)) addTag(tags, ...property);

  const game = takeTag(tags, 'GM') ?? 'Othello';
  if (!/^\s*(othello|reversi)\s*$/i.test(game))
    throw new GameError('wrong-game', `This is a game of ${describeValue(game)}.`);
  const position = playMoves(readStart(takeTag(tags, 'BO')), properties.filter(isMove), tags);
  // A type that is only the size says nothing that the board does not.
  if (tags.get('TY') === String(position.options.size)) tags.delete('TY');
  const draft: Draft = { position, tags };
  for (const name of HEADINGS) draft[name] = takeTag(tags, HEADING_KEYS[name]);
  draft.result = readResult(takeTag(tags, 'RE') ?? '?', position, tags, warnings);

  let notes: string | undefined;
  for (const { kind, name, value } of others.flatMap((property) => readComment(...property) ?? [])) {
    const field = kind === 'field' ? name : '';
    const heading = HEADINGS.find((known) => known === field);
    if (heading) draft[heading] = value;
    else if (field === 'result' && Number.isFinite(Number(value))) draft.result = Number(value);
    else if (field === 'moves') notes = value;
    else addTag(tags, name, value);
  }
  return makeRecord(notes === undefined ? draft : withNotes(draft, notes, warnings));
}

/** The rest of a record that has lost its opening, which must not pass for text between records. */
export function headlessBlock(line: string): Block<never> | null {
  if (!/BO\[\s*\d/i.test(line)) return null;
  return {
    unit: 'game',
    allowsWordsAfter: true,
    endIn: (rest) => rest.length,
    read() {
      throw brokenRecord();
    },
  };
}

/**
 * Reads the Generic Game Format, a game at a time. Text between the records is skipped.
 *
 * @example
 * ```ts
 * import { readGgf } from '@gridgames/othello/formats';
 *
 * for (const game of readGgf('(;GM[Othello]PB[Ann]RE[?]BO[4 ---- -O*- -*O- ---- *]B[A2]W[A1];)')) {
 *   console.log(game.black, game.position.toNotation()); // Ann a2a1
 * }
 * ```
 */
export function readGgf(text: string, options?: ReadOptions): Iterable<OthelloRecord> {
  if (checkText(text).trim() && !text.includes('(;')) {
    throw new GameError('malformed', 'There is no GGF record here: one starts with "(;".');
  }
  const open = (line: string) => sgfBlock(line, readGgfRecord, () => false) ?? headlessBlock(line);
  const skip = (line: string, { warn }: Warnings) => {
    warn(`${describeValue(line.trim())} is no GGF record, and is skipped.`);
    return null;
  };
  return readText(text, { open, holdsData: () => true, readLine: skip }, options);
}

function writeResult({ position, result }: GameRecord, type: string, tags: Map<string, string>): string {
  const ending = WRITTEN_ENDINGS.find((letter) => ENDINGS[letter] === tags.get('ending'));
  if (result === undefined) return 'RE[?]';
  if (!isPossible(result, position, type) || String(result).includes('e')) {
    return `RE[?]${writeComment('field', 'result', String(result))}`;
  }
  if (ending) tags.delete('ending');
  return `RE[${result < 0 ? '' : '+'}${result}${ending ? `:${ending}` : ''}]`;
}

function writeRecord(record: GameRecord): string {
  const { position, history } = record;
  const { size } = position.options;
  const moves = position.moves();
  const tags = tagsToWrite(record);

  // NBoard fails on a type with komi, "k".
  const hasType = new RegExp(`^(?=.*\\D)(?:s${size}|${size}[bw]?)(?:a?r\\d\\d?a?|a)?$`).test(
    tags.get('TY') ?? '',
  );
  const type = hasType ? takeTag(tags, 'TY')! : String(size);
  const result = writeResult(record, type, tags);
  const notes = tags.get('moveNotes')?.split(',') ?? [];
  const notesFit =
    notes.length === moves.length && notes.some(Boolean) && notes.every((note) => MOVE_NOTE.test(note));
  if (notesFit) tags.delete('moveNotes');

  const properties = [
    'GM[Othello]',
    ...HEADINGS.map((name) => {
      const text = record[name];
      if (text === undefined) return '';
      return `${HEADING_KEYS[name]}[${safeText(text)}]${safeText(text) === text ? '' : writeComment('field', name, text)}`;
    }),
    ...[...tags].map(([name, value]) => writeTag(name, value)),
    history && hasNotes(history) ? writeComment('field', 'moves', writeMoveText(history)) : '',
    `TY[${type}]`,
    result,
    `BO[${[size, ...boardFields(position.start, '-*O')].join(' ')}]`,
    ...moves.map((move, ply) => {
      const written = move === 'pass' ? 'PA' : position.formatMove(move).toUpperCase();
      return `${(position.start.turn + ply) % 2 === 1 ? 'B' : 'W'}[${written}${notesFit ? notes[ply] : ''}]`;
    }),
  ];
  return `(;${properties.join('')};)\n`;
}

/** Writes games as GGF, one a line, with only the keys that NBoard knows. It holds any board, start, tag and note. */
export function writeGgf(records: Iterable<GameRecord>): string {
  return writeEach('othello', records, writeRecord);
}
