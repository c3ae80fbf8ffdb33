import { describeValue, GameError, locateError } from '@gridgames/core';
import type { Othello } from '../othello';
import { boardFields, readBoardLine } from './board-line';
import {
  addTag,
  checkText,
  type GameRecord,
  HEADINGS,
  makeRecord,
  type ReadOptions,
  readEach,
  takeTag,
  writeEach,
} from './record';

const KEYS = { event: 'PC', date: 'DT', black: 'PB', white: 'PW' } as const;
/** Holds `name=value` for a tag with no key of GGF's own, since other readers refuse keys that are not a few capitals. */
const OTHER_TAG = 'XT';
const RESERVED = new Set<string>([...Object.values(KEYS), OTHER_TAG, 'GM', 'RE', 'BO']);
const ENDINGS: Readonly<Record<string, string>> = { r: 'resigned', t: 'time', s: 'agreed' };

type Property = readonly [key: string, value: string];

/** The properties of each record, or null for one that breaks off. */
function* splitRecords(text: string): Generator<Property[] | null> {
  // An unclosed value takes the rest of the text with it, so that no part is scanned twice.
  const property = /\s*([a-z]\w{0,30})\s*\[([^\\\]]*(?:\\[\s\S][^\\\]]*)*)\]?/iy;
  const end = /\s*;\s*\)/y;
  // Text between records is skipped, but not the start board of a record that has lost its opening.
  const start = /\(;|BO\[/gi;
  let isInBrokenRecord = false;
  for (let opening = start.exec(text); opening; opening = start.exec(text)) {
    if (opening[0] !== '(;') {
      if (!isInBrokenRecord) yield null;
      isInBrokenRecord = false;
      continue;
    }
    const properties: Property[] = [];
    let at = start.lastIndex;
    property.lastIndex = at;
    for (let found = property.exec(text); found; found = property.exec(text)) {
      properties.push([found[1]!.toUpperCase(), found[2]!.replace(/\\([\\\]])/g, '$1')]);
      at = property.lastIndex;
    }
    end.lastIndex = at;
    start.lastIndex = at;
    const isWhole = end.test(text);
    isInBrokenRecord = !isWhole && !properties.some(([key]) => key === 'BO');
    yield isWhole ? properties : null;
  }
}

function readStart(board: string | undefined): Othello {
  const [, size, squares] = /^\s*(\d+)([\s\S]*)$/.exec(board ?? '') ?? [];
  if (!size) throw new GameError('malformed', 'The start board, BO[size squares side], is missing.');
  const start = readBoardLine(squares!);
  if (start.options.size !== Number(size))
    throw new GameError('malformed', `The start board is not of size ${Number(size)}.`);
  return start;
}

/** `notes` gets what follows each move, "/eval/seconds", in step with the position's moves. */
function playMoves(start: Othello, moves: readonly Property[], notes: string[]): Othello {
  let position = start;
  for (const [index, [key, value]] of moves.entries()) {
    try {
      const written = value.split('/', 1)[0]!;
      const move = position.parseMove(written);
      // Some servers end a game with a pass by each side.
      if (move === 'pass' && position.outcome) continue;
      const player = key === 'B' ? 1 : 2;
      if (position.mustPass && position.turn !== player) {
        position = position.play('pass');
        notes.push('');
      }
      if (position.turn !== player && !position.outcome) {
        throw new GameError('malformed', `It is ${player === 1 ? 'White' : 'Black'}'s turn.`);
      }
      position = position.play(move);
      notes.push(value.slice(written.length).trim());
    } catch (error) {
      throw locateError(error, `move ${index + 1}`);
    }
  }
  return position;
}

function readResult(text: string, tags: Map<string, string>): number | undefined {
  const [whole, margin, ending] =
    /^(?:\??|([-+]?\d+(?:\.\d*)?(?:e[-+]?\d+)?))(?::([rts]))?$/.exec(text.trim().toLowerCase()) ?? [];
  if (whole === undefined)
    throw new GameError('malformed', `The result ${describeValue(text)} is not a number or "?".`);
  if (ending) addTag(tags, 'ending', ENDINGS[ending]!);
  return margin === undefined ? undefined : Number(margin) + 0;
}

function readRecord(properties: readonly Property[] | null): GameRecord {
  if (!properties)
    throw new GameError('malformed', 'The record breaks off: it must be "(;", KEY[value] pairs and ";)".');
  const isMove = ([key]: Property) => key === 'B' || key === 'W';
  const tags = new Map<string, string>();
  for (const property of properties) {
    if (!isMove(property) && property[0] !== OTHER_TAG) addTag(tags, ...property);
  }

  const game = takeTag(tags, 'GM') ?? 'Othello';
  if (!/^\s*(othello|reversi)\s*$/i.test(game))
    throw new GameError('wrong-game', `This is a game of ${describeValue(game)}.`);
  const notes: string[] = [];
  const position = playMoves(readStart(takeTag(tags, 'BO')), properties.filter(isMove), notes);
  if (notes.some(Boolean)) tags.set('moveNotes', notes.map((note) => note.replaceAll(',', '.')).join(','));
  // A type that is only the size says nothing that the board does not.
  if (tags.get('TY') === String(position.options.size)) tags.delete('TY');
  const headings = Object.fromEntries(HEADINGS.map((name) => [name, takeTag(tags, KEYS[name])]));
  const result = readResult(takeTag(tags, 'RE') ?? '?', tags);

  for (const [, text] of properties.filter(([key]) => key === OTHER_TAG)) {
    const [, name, value] = /^([^=]*)=([\s\S]*)$/.exec(text) ?? [text, OTHER_TAG, text];
    addTag(tags, name!.replace(/%(3D|25)/g, decodeURIComponent), value!);
  }
  return makeRecord(position, { ...headings, result }, tags);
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
export function readGgf(text: string, options?: ReadOptions): Iterable<GameRecord> {
  if (checkText(text).trim() && !text.includes('(;')) {
    throw new GameError('malformed', 'There is no GGF record here: one starts with "(;".');
  }
  return readEach('game', splitRecords(text), readRecord, options);
}

function writeRecord(record: GameRecord): string {
  const { position, result } = record;
  const { size } = position.options;
  const moves = position.moves();
  const tags = new Map(Object.entries(record.tags ?? {}));

  const type = tags.has('TY') && tags.get('TY') !== String(size) ? takeTag(tags, 'TY')! : String(size);
  const ending = Object.keys(ENDINGS).find((letter) => ENDINGS[letter] === tags.get('ending'));
  if (ending) tags.delete('ending');
  const notes = tags.get('moveNotes')?.split(',') ?? [];
  const notesFit =
    notes.length === moves.length && notes.some(Boolean) && notes.every((note) => /^(\/\S*)?$/.test(note));
  if (notesFit) tags.delete('moveNotes');

  const properties: Property[] = [
    ['GM', 'Othello'],
    ...HEADINGS.flatMap((name): Property[] =>
      record[name] === undefined ? [] : [[KEYS[name], record[name]]],
    ),
    ...[...tags].map(([name, value]): Property => {
      const isKey = /^[A-Z]{2}$/.test(name) && !RESERVED.has(name) && name !== 'TY';
      return isKey ? [name, value] : [OTHER_TAG, `${name.replace(/[%=]/g, encodeURIComponent)}=${value}`];
    }),
    ['TY', type],
    ['RE', (result === undefined ? '?' : `${result < 0 ? '' : '+'}${result}`) + (ending ? `:${ending}` : '')],
    ['BO', [size, ...boardFields(position.start, '-*O')].join(' ')],
    ...moves.map((move, ply): Property => {
      const written = move === 'pass' ? 'PA' : position.formatMove(move).toUpperCase();
      return [(position.start.turn + ply) % 2 === 1 ? 'B' : 'W', written + (notesFit ? notes[ply] : '')];
    }),
  ];
  return `(;${properties.map(([key, value]) => `${key}[${value.replace(/[\\\]]/g, '\\$&')}]`).join('')};)\n`;
}

/** Writes games as GGF, one a line. It holds any board, start and tag. */
export function writeGgf(records: Iterable<GameRecord>): string {
  return writeEach(records, writeRecord);
}
