import { checkInteger } from './checks';
import { describeValue, GameError } from './errors';

/** A cell's place. Both from 0; row 0 is the top row. */
export interface Coord {
  readonly row: number;
  readonly col: number;
}

const LONGEST_SIDE = 1024;

function isIndex(value: unknown, length: number): boolean {
  return typeof value === 'number' && value >>> 0 === value && value < length;
}

// Built out of line, which keeps the checks that every move passes small enough to be inlined.
function offBoard(row: unknown, col: unknown): GameError {
  return new GameError(
    'off-board',
    `Row ${describeValue(row)}, column ${describeValue(col)} is off the board.`,
  );
}

/** An immutable rectangle of cells, up to 1024 on a side; null is empty. */
export class Grid<T> {
  private constructor(
    readonly rows: number,
    readonly cols: number,
    /** @internal Row by row. Line detection reads it directly, to spare a bounds check for each cell. */
    readonly cells: readonly (T | null)[],
    private readonly filled: number,
  ) {}

  /** A grid with nothing in it. */
  static empty<T>(rows: number, cols: number): Grid<T> {
    checkInteger('rows', rows, 1, LONGEST_SIDE);
    checkInteger('cols', cols, 1, LONGEST_SIDE);
    const cells: null[] = [];
    for (let left = rows * cols; left > 0; left--) cells.push(null);
    return new Grid<T>(rows, cols, cells, 0);
  }

  /** A grid with a copy of these rows, top row first. */
  static fromRows<T>(rows: readonly (readonly (T | null)[])[]): Grid<T> {
    const lengthOf = (name: string, list: unknown) => {
      if (Array.isArray(list))
        return checkInteger(`${name}'s length`, list.length, 1, LONGEST_SIDE, 'invalid-board');
      throw new GameError('invalid-board', `${name} must be an array, not ${describeValue(list)}.`);
    };
    lengthOf('The board', rows);
    const cols = lengthOf('Row 1', rows[0]);
    const cells: (T | null)[] = [];
    for (const [index, row] of rows.entries()) {
      if (lengthOf(`Row ${index + 1}`, row) !== cols || row.includes(undefined as T)) {
        throw new GameError(
          'invalid-board',
          `Row ${index + 1} must have ${cols} cells, with null for empty.`,
        );
      }
      cells.push(...row);
    }
    return new Grid(rows.length, cols, cells, cells.filter((cell) => cell !== null).length);
  }

  /** Whether no cell is filled. */
  get isEmpty(): boolean {
    return this.filled === 0;
  }

  /** Whether every cell is filled. */
  get isFull(): boolean {
    return this.filled === this.cells.length;
  }

  /** Whether there is such a cell. */
  contains(row: number, col: number): boolean {
    return isIndex(row, this.rows) && isIndex(col, this.cols);
  }

  /**
   * What is in a cell.
   * @throws GameError 'off-board' where {@link contains} is false.
   */
  at(row: number, col: number): T | null {
    return this.cells[this.indexOf(row, col)] as T | null;
  }

  /** A grid like this one but for one cell. */
  with(row: number, col: number, value: T | null): Grid<T> {
    const index = this.indexOf(row, col);
    const cells = this.cells.slice();
    cells[index] = value ?? null;
    const filled = this.filled + (value == null ? 0 : 1) - (this.cells[index] === null ? 0 : 1);
    return new Grid(this.rows, this.cols, cells, filled);
  }

  /** How many cells hold this value; null counts the empty ones. */
  count(value: T | null): number {
    if (value === null) return this.cells.length - this.filled;
    return this.cells.filter((cell) => cell === value).length;
  }

  /** The cells as new arrays, top row first. */
  toRows(): (T | null)[][] {
    return Array.from({ length: this.rows }, (_, row) =>
      this.cells.slice(row * this.cols, (row + 1) * this.cols),
    );
  }

  private indexOf(row: number, col: number): number {
    if (this.contains(row, col)) return row * this.cols + col;
    throw offBoard(row, col);
  }
}
