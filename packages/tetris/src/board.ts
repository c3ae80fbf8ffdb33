import { checkChoice, describeValue, GameError, Grid, isIntegerIn } from '@gridgames/core';
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  FULL_ROW,
  firstKick,
  fitsAt,
  isFilled,
  isInside,
  landingY,
  VISIBLE_HEIGHT,
} from './collision';
import { type Cell, checkCoordinate, type Piece } from './pieces';
import { ROTATION_SYSTEMS, type RotationSystem } from './rules';
import { pieceAt, type Shape, shapeOf } from './shapes';

/** A quarter turn, clockwise or counter-clockwise, or a half turn. */
export type Turn = 'cw' | 'ccw' | '180';

const TURNS: readonly Turn[] = ['cw', 'ccw', '180'];

// A row's letters are one integer, three bits a cell, each an index into this. Garbage is 0, and the rest are as in PIECE_TYPES.
const LETTERS = 'GIOTLJSZ';
const LETTER_BITS = 3;
const LETTER_MASK = 0b111;

function hasFullRow(stack: readonly number[]): boolean {
  for (let y = 0; y < stack.length; y++) if (stack[y] === FULL_ROW) return true;
  return false;
}

function parseRow(row: unknown, name: string): { filled: number; letters: number } {
  const text = typeof row === 'string' ? row.trim() : '';
  if (text.length !== BOARD_WIDTH) {
    throw new GameError('invalid-board', `${name} must be text of 10 cells, not ${describeValue(row)}.`);
  }
  let filled = 0;
  let letters = 0;
  for (let x = 0; x < BOARD_WIDTH; x++) {
    const symbol = text[x]!;
    if (symbol === '.') continue;
    if (!/[#GIOTLJSZ]/i.test(symbol)) {
      const choices = 'use ".", "#", "G" or one of IOTLJSZ';
      throw new GameError('invalid-board', `${name} has ${describeValue(symbol)}; ${choices}.`);
    }
    filled |= 1 << x;
    if (symbol !== '#') letters |= LETTERS.indexOf(symbol.toUpperCase()) << (x * LETTER_BITS);
  }
  return { filled, letters };
}

/**
 * The locked cells; immutable. 10 wide and 40 high, of which the lowest 20 rows are in view.
 *
 * ```ts
 * import { Board } from '@gridgames/tetris';
 *
 * const board = Board.fromRows(['###....###']);
 * const piece = board.drop({ type: 'I', orientation: 'north', x: 4, y: 19 });
 * console.log(board.lock(piece).cleared); // [0]
 * ```
 */
export class Board {
  private constructor(
    /** A bit mask of the filled cells of each row, from the floor up to {@link height}. Bit x is column x. */
    readonly stack: readonly number[],
    private readonly letters: readonly number[],
  ) {}

  /** A board with nothing on it. */
  static empty(): Board {
    return new Board([], []);
  }

  /**
   * Top row first, resting on the floor. "." is empty, a piece letter is that piece, "#" or "G" is garbage.
   * Letter case and spaces around a row do not matter.
   * @throws GameError 'invalid-board'
   */
  static fromRows(rows: readonly string[]): Board {
    if (!Array.isArray(rows)) {
      throw new GameError('invalid-board', `A board's rows must be an array, not ${describeValue(rows)}.`);
    }
    if (rows.length > BOARD_HEIGHT) {
      throw new GameError('invalid-board', `A board has at most ${BOARD_HEIGHT} rows, not ${rows.length}.`);
    }
    const parsed = Array.from(rows, (row, index) => parseRow(row, `Row ${index + 1}`)).reverse();
    return Board.trimmed(
      parsed.map((row) => row.filled),
      parsed.map((row) => row.letters),
    );
  }

  private static trimmed(stack: number[], letters: number[]): Board {
    while (stack.length > BOARD_HEIGHT || (stack.length > 0 && stack[stack.length - 1] === 0)) {
      stack.pop();
      letters.pop();
    }
    return new Board(stack, letters);
  }

  /** The number of rows up to and including the highest filled cell. */
  get height(): number {
    return this.stack.length;
  }

  /** Whether no cell is filled. */
  get isEmpty(): boolean {
    return this.stack.length === 0;
  }

  /**
   * What is in a cell.
   * @throws GameError 'off-board'
   */
  at(x: number, y: number): Cell | null {
    if (!isIntegerIn(x, 0, BOARD_WIDTH - 1) || !isIntegerIn(y, 0, BOARD_HEIGHT - 1)) {
      throw new GameError('off-board', `x ${describeValue(x)}, y ${describeValue(y)} is off the board.`);
    }
    if (!isFilled(this.stack, x, y)) return null;
    return LETTERS[(this.letters[y]! >> (x * LETTER_BITS)) & LETTER_MASK] as Cell;
  }

  /** Whether all four cells are on the board and empty. */
  fits(piece: Piece): boolean {
    return fitsAt(this.stack, shapeOf(piece), piece.x, piece.y);
  }

  /** The piece moved right by `dx` and up by `dy`; null where it does not fit. The way there is not tested. */
  shift(piece: Piece, dx: number, dy: number): Piece | null {
    const shape = shapeOf(piece);
    const x = piece.x + checkCoordinate('dx', dx);
    const y = piece.y + checkCoordinate('dy', dy);
    return fitsAt(this.stack, shape, x, y) ? pieceAt(shape, x, y) : null;
  }

  /**
   * The piece after a turn, and which of its tests fitted, from 0; null where none does.
   * @throws GameError 'invalid-options' for a half turn, unless `rotation` is 'srs+'.
   */
  rotate(
    piece: Piece,
    turn: Turn,
    rotation: RotationSystem = 'srs',
  ): { readonly piece: Piece; readonly kick: number } | null {
    const shape = shapeOf(piece, checkChoice('rotation', rotation, ROTATION_SYSTEMS));
    checkChoice('A turn', turn, TURNS);
    const turned = turn === '180' ? shape.half : shape[turn];
    if (turned.kicks.length === 0) {
      throw new GameError('invalid-options', 'SRS has no half turn; give "srs+" as the rotation.');
    }
    const kick = firstKick(this.stack, turned, piece.x, piece.y);
    if (kick < 0) return null;
    const { x, y } = turned.kicks[kick]!;
    return { piece: pieceAt(turned.shape, piece.x + x, piece.y + y), kick };
  }

  /**
   * The piece where it comes to rest.
   * @throws GameError 'off-board' or 'occupied' if it does not fit where it is.
   */
  drop(piece: Piece): Piece {
    const shape = this.fittingShape(piece);
    return pieceAt(shape, piece.x, landingY(this.stack, shape, piece.x, piece.y));
  }

  /**
   * The board with the piece fixed where it is and the full rows gone. `cleared` has the y of each, lowest first.
   * @throws GameError 'off-board' or 'occupied' if it does not fit.
   */
  lock(piece: Piece): { readonly board: Board; readonly cleared: readonly number[] } {
    return this.lockShape(this.fittingShape(piece), piece.x, piece.y);
  }

  /** The rows in view. As in every Grid, row 0 is the top one: y is 19 less the row. */
  toGrid(): Grid<Cell> {
    return Grid.fromRows(this.cellsBelow(VISIBLE_HEIGHT));
  }

  /** What {@link fromRows} reads: top row first, from the highest filled cell down. */
  toRows(): string[] {
    return this.cellsBelow(this.height).map((row) => row.map((cell) => cell ?? '.').join(''));
  }

  /** The same as {@link toRows}. */
  toJSON(): string[] {
    return this.toRows();
  }

  /** The lines of {@link toRows}. */
  toString(): string {
    return this.toRows().join('\n');
  }

  /** @internal {@link lock} for a shape that is known to fit. */
  lockShape(shape: Shape, x: number, y: number): { board: Board; cleared: number[] } {
    const stack = this.stack.slice();
    const letters = this.letters.slice();
    while (stack.length <= y + shape.top) {
      stack.push(0);
      letters.push(0);
    }
    const letter = (shape.index >> 2) + 1;
    for (const cell of shape.cells) {
      stack[y + cell.y]! |= 1 << (x + cell.x);
      letters[y + cell.y]! |= letter << ((x + cell.x) * LETTER_BITS);
    }

    const cleared: number[] = [];
    if (!hasFullRow(stack)) return { board: new Board(stack, letters), cleared };
    let kept = 0;
    for (let row = 0; row < stack.length; row++) {
      if (stack[row] === FULL_ROW) {
        cleared.push(row);
      } else {
        stack[kept] = stack[row]!;
        letters[kept++] = letters[row]!;
      }
    }
    while (kept < stack.length) stack[kept++] = 0;
    return { board: Board.trimmed(stack, letters), cleared };
  }

  /** @internal The board pushed up by a garbage row for each hole, in order. What passes the ceiling is lost. */
  raise(holes: readonly number[]): Board {
    const garbage = holes.map((hole) => FULL_ROW ^ (1 << hole)).reverse();
    return Board.trimmed(garbage.concat(this.stack), holes.map(() => 0).concat(this.letters));
  }

  private cellsBelow(height: number): (Cell | null)[][] {
    return Array.from({ length: height }, (_, row) =>
      Array.from({ length: BOARD_WIDTH }, (_, x) => this.at(x, height - 1 - row)),
    );
  }

  private fittingShape(piece: Piece): Shape {
    const shape = shapeOf(piece);
    if (fitsAt(this.stack, shape, piece.x, piece.y)) return shape;
    const name = `The ${piece.type} at x ${piece.x}, y ${piece.y}`;
    throw isInside(shape, piece.x, piece.y)
      ? new GameError('occupied', `${name} overlaps a filled cell.`)
      : new GameError('off-board', `${name} is off the board.`);
  }
}
