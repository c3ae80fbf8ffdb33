import {
  BaseGridPosition,
  type Coord,
  cellsOfLines,
  type DiagramOptions,
  describeValue,
  findLines,
  GameError,
  type Grid,
  type Line,
  linesThrough,
  type Outcome,
  opponent,
  ownerOfLines,
  type Player,
  type SymmetryRules,
} from '@gridgames/core';
import type { ConnectFour } from './connect-four';
import { diagram, joinColumns, parseColumn } from './notation';

/** A line wins, even with the last disc; otherwise a full board is a draw. */
function outcomeOf(grid: Grid<Player>, lines: readonly Line<Player>[]): Outcome | null {
  const winner = ownerOfLines(lines);
  if (winner) return { kind: 'win', winner };
  return grid.isFull ? { kind: 'draw' } : null;
}

function noSuchColumn(col: unknown, cols: number): GameError {
  return new GameError(
    'off-board',
    `${describeValue(col)} is off the board; a column is a number from 0 to ${cols - 1}.`,
  );
}

function checkNothingFloats(grid: Grid<Player>): void {
  for (let row = 1; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++) {
      if (grid.at(row - 1, col) && !grid.at(row, col)) {
        throw new GameError(
          'invalid-board',
          `The disc in row ${row}, column ${col + 1} has nothing under it.`,
        );
      }
    }
  }
}

export class ConnectFourPosition
  extends BaseGridPosition<ConnectFourPosition, number>
  implements ConnectFour
{
  readonly game = 'connect-four';

  private constructor(
    readonly options: ConnectFour['options'],
    readonly grid: Grid<Player>,
    /** The columns with room. Shared from move to move, until one fills. */
    private readonly open: readonly number[],
    readonly lastPlaced: Coord | null,
    turn: Player,
    outcome: Outcome | null,
    previous: ConnectFourPosition | null,
  ) {
    super(turn, outcome, previous, lastPlaced === null ? null : lastPlaced.col);
  }

  static setUp(grid: Grid<Player>, turn: Player, options: ConnectFour['options']): ConnectFourPosition {
    checkNothingFloats(grid);
    const open = [...Array(grid.cols).keys()].filter((col) => !grid.at(0, col));
    const outcome = outcomeOf(grid, findLines(grid, options.connect));
    return new ConnectFourPosition(options, grid, open, null, turn, outcome, null);
  }

  get symmetryRules(): SymmetryRules<ConnectFourPosition, number> {
    return {
      symmetries: ['identity', 'mirror'],
      transformMove: (col, symmetry, { cols }) => (symmetry === 'mirror' ? cols - 1 - col : col),
      setUp: ConnectFourPosition.setUp,
    };
  }

  legalMoves(): readonly number[] {
    return this.outcome ? [] : this.open.slice();
  }

  play(col: number): ConnectFourPosition {
    this.checkPlaying();
    const row = this.landingRow(col);
    if (row === null) throw new GameError('column-full', `Column ${col + 1} is full.`);
    const cell = { row, col };
    const grid = this.grid.with(row, col, this.turn);
    const outcome = outcomeOf(grid, linesThrough(grid, cell, this.options.connect));
    const open = row === 0 ? this.open.toSpliced(this.open.indexOf(col), 1) : this.open;
    return new ConnectFourPosition(this.options, grid, open, cell, opponent(this.turn), outcome, this);
  }

  landingRow(col: number): number | null {
    this.checkColumn(col);
    for (let row = this.grid.rows - 1; row >= 0; row--) {
      if (this.grid.at(row, col) === null) return row;
    }
    return null;
  }

  isColumnEmpty(col: number): boolean {
    return this.landingRow(col) === this.grid.rows - 1;
  }

  isColumnFull(col: number): boolean {
    return this.landingRow(col) === null;
  }

  winningCells(): readonly Coord[] {
    return this.outcome ? cellsOfLines(findLines(this.grid, this.options.connect)) : [];
  }

  moveAt(row: number, col: number): number | null {
    return this.grid.contains(row, col) ? col : null;
  }

  parseMove(text: string): number {
    return parseColumn(text, this.grid.cols);
  }

  formatMove(col: number): string {
    this.checkColumn(col);
    return String(col + 1);
  }

  toNotation(): string {
    return joinColumns(this.moves(), this.grid.cols);
  }

  override toString(options?: DiagramOptions): string {
    return diagram(this.grid, options);
  }

  protected hasUsualBoard(): boolean {
    return this.grid.isEmpty;
  }

  private checkColumn(col: number): void {
    if (!this.grid.contains(0, col)) throw noSuchColumn(col, this.grid.cols);
  }
}
