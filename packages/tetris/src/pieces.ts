import { checkChoice, checkInteger, checkObject } from '@gridgames/core';

/** The seven pieces, by the letters that they resemble. */
export type PieceType = 'I' | 'O' | 'T' | 'L' | 'J' | 'S' | 'Z';

/** Which way a piece faces. It spawns facing north, and a clockwise turn faces it east. */
export type Orientation = 'north' | 'east' | 'south' | 'west';

/** What fills a cell: part of a piece, or garbage. */
export type Cell = PieceType | 'G';

/** A place on the board: x from the left and y from the bottom, both from 0. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A piece and the place of its centre cell, as in the Tetris Bot Protocol. */
export interface Piece extends Point {
  readonly type: PieceType;
  readonly orientation: Orientation;
}

/** Every piece type. */
export const PIECE_TYPES: readonly PieceType[] = /* @__PURE__ */ Object.freeze([
  'I',
  'O',
  'T',
  'L',
  'J',
  'S',
  'Z',
]);

/** Every orientation, clockwise from north. */
export const ORIENTATIONS: readonly Orientation[] = /* @__PURE__ */ Object.freeze([
  'north',
  'east',
  'south',
  'west',
]);

/** The usual colour of each cell, as a CSS colour name. */
export const PIECE_COLORS: Readonly<Record<Cell, string>> = {
  I: 'cyan',
  O: 'yellow',
  T: 'purple',
  L: 'orange',
  J: 'blue',
  S: 'green',
  Z: 'red',
  G: 'gray',
};

const MAX_COORDINATE = 1_000_000;

/** Refuses a coordinate or a distance that is not a whole number. */
export function checkCoordinate(name: string, value: unknown): number {
  return checkInteger(name, value, -MAX_COORDINATE, MAX_COORDINATE, 'off-board');
}

/** Refuses whatever is not a piece. It need not lie on the board. */
export function checkPiece(piece: Piece): void {
  checkObject('A piece', piece, 'invalid-options');
  checkChoice("A piece's type", piece.type, PIECE_TYPES);
  checkChoice("A piece's orientation", piece.orientation, ORIENTATIONS);
  checkCoordinate("A piece's x", piece.x);
  checkCoordinate("A piece's y", piece.y);
}
