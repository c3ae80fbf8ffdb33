// The opening book: for each position, its best few moves with their scores. docs/othello-engine.md has the format.
import { transformSquare } from '@gridgames/core';
import type { Evaluation } from '@gridgames/core/bots';
import { placeAndFlip } from '../flanking';
import type { OthelloMove } from '../othello';
import type { RowMasks } from '../row-masks';

export const BOOK_MOVES = 4;
const KEY_BYTES = 6;
export const ENTRY_BYTES = KEY_BYTES + 1 + 2 * BOOK_MOVES;
/** Scores are in quarters of a disc. */
export const SCORE_UNIT = 4;
const NO_MOVE = -1;

const GRID = { rows: 8, cols: 8 };
const SYMMETRIES = [
  'identity',
  'mirror',
  'flip',
  'rotate-90',
  'rotate-180',
  'rotate-270',
  'transpose',
  'anti-transpose',
] as const;
/** For each symmetry, where each square goes. */
const IMAGES = /* @__PURE__ */ SYMMETRIES.map((symmetry) =>
  Array.from({ length: 64 }, (_, square) => transformSquare(square, symmetry, GRID)),
);

/** An 8x8 board: the discs of the side to move, and the other side's. */
export type BookBoard = readonly [own: RowMasks, opponent: RowMasks];

export interface BookMove {
  readonly square: number;
  /** In `SCORE_UNIT`. */
  score: number;
}

export interface BookEntry {
  /** Of the search that first scored the moves. */
  readonly depth: number;
  /** Best first. */
  readonly moves: BookMove[];
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The lowest 48-bit Zobrist hash of the board's eight images, and where that image has each square. */
export function bookKey(board: BookBoard): { key: number; image: readonly number[] } {
  const keys = IMAGES.map((image) => {
    let high = 0;
    let low = 0;
    for (const [side, rows] of board.entries()) {
      for (let square = 0; square < 64; square++) {
        if (!((rows[square >> 3]! >> (square & 7)) & 1)) continue;
        const disc = 1 + 64 * side + image[square]!;
        high ^= mix(disc << 8);
        low ^= mix(disc);
      }
    }
    return (high >>> 16) * 2 ** 32 + (low >>> 0);
  });
  const key = Math.min(...keys);
  return { key, image: IMAGES[keys.indexOf(key)]! };
}

function playOnBookBoard([own, opponent]: BookBoard, square: number): BookBoard {
  const [mover, other] = [own.slice(), opponent.slice()];
  placeAndFlip(mover, other, square >> 3, square & 7);
  return [other, mover];
}

/** Entries by the board that they are for. */
export function packBook(entries: readonly (BookEntry & { readonly board: BookBoard })[]): Uint8Array {
  const file = new DataView(new ArrayBuffer(entries.length * ENTRY_BYTES));
  const sorted = entries
    .map((entry) => ({ ...entry, ...bookKey(entry.board) }))
    .sort((a, b) => a.key - b.key);
  for (const [index, { key, image, depth, moves }] of sorted.entries()) {
    const start = index * ENTRY_BYTES;
    file.setUint16(start, Math.floor(key / 2 ** 32));
    file.setUint32(start + 2, key % 2 ** 32);
    file.setUint8(start + KEY_BYTES, depth);
    for (let rank = 0; rank < BOOK_MOVES; rank++) {
      const move = moves[rank];
      file.setInt8(start + KEY_BYTES + 1 + 2 * rank, move ? image[move.square]! : NO_MOVE);
      file.setInt8(start + KEY_BYTES + 2 + 2 * rank, move?.score ?? 0);
    }
  }
  return new Uint8Array(file.buffer);
}

export class Book {
  private readonly file: DataView;

  constructor(bytes: Uint8Array) {
    this.file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** The position's entry, with its moves in the position's own orientation. */
  find(board: BookBoard): BookEntry | null {
    const { file } = this;
    const { key, image } = bookKey(board);
    let low = 0;
    let high = file.byteLength / ENTRY_BYTES;
    while (low < high) {
      const middle = (low + high) >> 1;
      const start = middle * ENTRY_BYTES;
      const found = file.getUint16(start) * 2 ** 32 + file.getUint32(start + 2);
      if (found === key) return this.entryAt(start + KEY_BYTES, image);
      if (found < key) low = middle + 1;
      else high = middle;
    }
    return null;
  }

  /**
   * The moves that lose less than a disc against the best, all given its score, as the book cannot tell them apart.
   * Null where the best line leaves the book at once, since a search then sees as far as the book did.
   */
  bestMoves(board: BookBoard): Evaluation<OthelloMove>[] | null {
    const entry = this.find(board);
    if (!entry) return null;
    const best = entry.moves[0]!;
    if (!this.find(playOnBookBoard(board, best.square))) return null;
    return entry.moves
      .filter(({ score }) => best.score - score < SCORE_UNIT)
      .map(({ square }) => ({
        move: square,
        score: best.score / SCORE_UNIT,
        result: null,
        exact: false,
        pliesToEnd: null,
        depth: entry.depth,
        nodes: 0,
        line: this.line(board, square),
      }));
  }

  private line(board: BookBoard, square: number): number[] {
    const next = playOnBookBoard(board, square);
    const reply = this.find(next)?.moves[0];
    return reply ? [square, ...this.line(next, reply.square)] : [square];
  }

  private entryAt(start: number, image: readonly number[]): BookEntry {
    const moves: BookMove[] = [];
    for (let at = start + 1; moves.length < BOOK_MOVES && this.file.getInt8(at) !== NO_MOVE; at += 2) {
      moves.push({ square: image.indexOf(this.file.getInt8(at)), score: this.file.getInt8(at + 1) });
    }
    return { depth: this.file.getUint8(start), moves };
  }
}
