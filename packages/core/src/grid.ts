import { checkInteger } from './checks';
import { describeValue, GameError } from './errors';

/** A cell's place. Both from 0; row 0 is the top row. */
export interface Coord {
  readonly row: number;
  readonly col: number;
}

const MAX_SIDE = 1024;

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
    /** @internal Grids share the rows that they have in common. Line detection reads them directly, for speed. */
    readonly cells: readonly (readonly (T | null)[])[],
    private readonly filled: number,
  ) {}

  /** A grid with nothing in it. */
  static empty<T>(rows: number, cols: number): Grid<T> {
    checkInteger('rows', rows, 1, MAX_SIDE);
    checkInteger('cols', cols, 1, MAX_SIDE);
    const row = Array.from({ length: cols }, () => null);
    return new Grid<T>(
      rows,
      cols,
      Array.from({ length: rows }, () => row),
      0,
    );
  }

  /** A grid with a copy of these rows, top row first. */
  static fromRows<T>(rows: readonly (readonly (T | null)[])[]): Grid<T> {
    const lengthOf = (name: string, list: unknown) => {
      if (Array.isArray(list))
        return checkInteger(`${name}'s length`, list.length, 1, MAX_SIDE, 'invalid-board');
      throw new GameError('invalid-board', `${name} must be an array, not ${describeValue(list)}.`);
    };
    lengthOf('The board', rows);
    const cols = lengthOf('Row 1', rows[0]);
    const cells: (T | null)[][] = [];
    for (const [index, row] of rows.entries()) {
      if (lengthOf(`Row ${index + 1}`, row) !== cols || row.includes(undefined as T)) {
        throw new GameError(
          'invalid-board',
          `Row ${index + 1} must have ${cols} cells, with null for empty.`,
        );
      }
      cells.push([...row]);
    }
    return new Grid(rows.length, cols, cells, cells.flat().filter((cell) => cell !== null).length);
  }

  /** Whether no cell is filled. */
  get isEmpty(): boolean {
    return this.filled === 0;
  }

  /** Whether every cell is filled. */
  get isFull(): boolean {
    return this.filled === this.rows * this.cols;
  }

  /** Whether there is such a cell. */
  contains(row: number, col: number): boolean {
    return (
      Number.isInteger(row) &&
      Number.isInteger(col) &&
      row >= 0 &&
      col >= 0 &&
      row < this.rows &&
      col < this.cols
    );
  }

  /**
   * What is in a cell.
   * @throws GameError 'off-board' where {@link contains} is false.
   */
  at(row: number, col: number): T | null {
    if (!this.contains(row, col)) throw offBoard(row, col);
    return this.cells[row]![col] as T | null;
  }

  /** A grid like this one but for one cell. */
  with(row: number, col: number, value: T | null): Grid<T> {
    const old = this.at(row, col);
    const cells = this.cells.slice();
    const changed = cells[row]!.slice();
    changed[col] = value ?? null;
    cells[row] = changed;
    const filled = this.filled + (value == null ? 0 : 1) - (old === null ? 0 : 1);
    return new Grid(this.rows, this.cols, cells, filled);
  }

  /** How many cells hold this value; null counts the empty ones. */
  count(value: T | null): number {
    if (value === null) return this.rows * this.cols - this.filled;
    return this.cells.flat().filter((cell) => cell === value).length;
  }

  /** The cells as new arrays, top row first. */
  toRows(): (T | null)[][] {
    return this.cells.map((row) => [...row]);
  }
}
