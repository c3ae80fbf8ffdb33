// The French Othello Federation's database: a 16-byte header, then records of one size. Numbers are little-endian.
import { describeValue, GameError, locateError } from '@gridgames/core';
import { makeRecord, type ReadOptions, readAt } from '@gridgames/core/formats';
import { Othello, playWritten } from '../othello';
import type { OthelloRecord } from './record';

const HEADER = {
  games: 4,
  names: 8,
  year: 10,
  boardSize: 12,
  isPuzzles: 13,
  solvedEmpties: 14,
  length: 16,
} as const;
const GAME = { event: 0, black: 2, white: 4, score: 6, theoreticalScore: 7, moves: 8, length: 68 } as const;
const PLAYER_LENGTH = 20;
const TOURNAMENT_LENGTH = 26;
/** What a header's 0 stands for. */
const DEFAULT_SOLVED_EMPTIES = 22;

/** The files that give a WTHOR game's numbers their names. */
export interface WthorNames {
  /** The bytes of WTHOR.JOU. */
  players?: Uint8Array;
  /** The bytes of WTHOR.TRN. */
  tournaments?: Uint8Array;
}

function viewOf(bytes: Uint8Array, file: string): DataView {
  if (!ArrayBuffer.isView(bytes))
    throw new GameError('malformed', `${file} must be a Uint8Array, not ${describeValue(bytes)}.`);
  if (bytes.byteLength < HEADER.length)
    throw new GameError('malformed', `${file} is too short to have a WTHOR header.`);
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function checkLength(view: DataView, file: string, count: number, recordLength: number): void {
  const expected = HEADER.length + count * recordLength;
  if (view.byteLength === expected) return;
  const reason = `its header counts ${count} records, which take ${expected} bytes, but it has ${view.byteLength}`;
  throw new GameError('malformed', `${file} is damaged or of another kind: ${reason}.`);
}

/** A look-up that gives undefined for a number past the end, as in a name file older than the games. */
function nameList(
  bytes: Uint8Array | undefined,
  file: string,
  length: number,
): (index: number) => string | undefined {
  if (bytes === undefined) return () => undefined;
  const view = viewOf(bytes, file);
  const count = view.getUint16(HEADER.names, true);
  checkLength(view, file, count, length);
  return (index) => {
    if (index >= count) return undefined;
    const start = HEADER.length + index * length;
    // In Latin-1, a byte is its code point.
    return String.fromCharCode(...bytes.subarray(start, start + length)).split('\0', 1)[0];
  };
}

/** A move is 10 * row + column, both from 1, and zeros pad the list. */
function playMoves(start: Othello, view: DataView, from: number, to: number): Othello {
  let position = start;
  let end = to;
  while (end > from && view.getUint8(end - 1) === 0) end--;
  for (let at = from; at < end; at++) {
    try {
      const byte = view.getUint8(at);
      const move = start.moveAt(Math.floor(byte / 10) - 1, (byte % 10) - 1);
      if (move === null) throw new GameError('off-board', `The byte ${byte} is no square.`);
      position = playWritten(position, move);
    } catch (error) {
      throw locateError(error, `move ${at - from + 1}`);
    }
  }
  return position;
}

function* readEach(
  count: number,
  read: (offset: number) => OthelloRecord,
  options?: ReadOptions,
): Generator<OthelloRecord> {
  for (let index = 0; index < count; index++) {
    const place = `game ${index + 1}`;
    const record = readAt(place, () => read(HEADER.length + index * GAME.length), options);
    if (record) yield Object.defineProperty(record, 'place', { value: place });
  }
}

/**
 * Reads a `.wtb` file of 8x8 games, a game at a time, checking every move.
 *
 * The tag `theoreticalScore` is Black's disc count under perfect play from `theoreticalEmpties` empty squares.
 * Where a name is not in `names`, the tags `blackId`, `whiteId` and `eventId` keep its number.
 */
export function readWthor(
  bytes: Uint8Array,
  names?: WthorNames,
  options?: ReadOptions,
): Iterable<OthelloRecord> {
  const view = viewOf(bytes, 'The game file');
  if (view.getUint8(HEADER.boardSize) === 10 || view.getUint8(HEADER.isPuzzles) === 1) {
    throw new GameError(
      'wrong-game',
      'This WTHOR file holds puzzles or 10x10 games; only 8x8 games can be read.',
    );
  }
  const count = view.getUint32(HEADER.games, true);
  checkLength(view, 'The game file', count, GAME.length);
  const players = nameList(names?.players, 'The file of players', PLAYER_LENGTH);
  const tournaments = nameList(names?.tournaments, 'The file of tournaments', TOURNAMENT_LENGTH);
  const date = String(view.getUint16(HEADER.year, true));
  const empties = String(view.getUint8(HEADER.solvedEmpties) || DEFAULT_SOLVED_EMPTIES);
  const start = Othello.create();

  const readRecord = (offset: number) => {
    const tags = new Map([
      ['theoreticalScore', String(view.getUint8(offset + GAME.theoreticalScore))],
      ['theoreticalEmpties', empties],
    ]);
    const named = (field: 'event' | 'black' | 'white', lookUp: typeof players) => {
      const id = view.getUint16(offset + GAME[field], true);
      const name = lookUp(id);
      if (name === undefined) tags.set(`${field}Id`, String(id));
      return name;
    };
    const fields = {
      event: named('event', tournaments),
      date,
      black: named('black', players),
      white: named('white', players),
    };
    const position = playMoves(start, view, offset + GAME.moves, offset + GAME.length);
    return makeRecord({ position, ...fields, result: 2 * view.getUint8(offset + GAME.score) - 64, tags });
  };
  return readEach(count, readRecord, options);
}
