import {
  BaseGridPosition,
  type Coord,
  cellsOfLines,
  checkSquare,
  type DiagramOptions,
  findLines,
  formatSquare,
  GameError,
  type Grid,
  type Line,
  linesThrough,
  type Outcome,
  opponent,
  ownerOfLines,
  type Player,
  parseSquare,
  type SavedGame,
  type SymmetryRules,
  squareAt,
  transformSquare,
} from '@gridgames/core';
import { diagram } from './diagram';
import { BLACK, blackCanMove, FOUL_NAMES, type Foul, foulAt } from './renju';
import type { TicTacToe } from './tictactoe';

type Options = TicTacToe['options'];

/** Of runs that are long enough, those that end the game. */
function deciding(runs: Line<Player>[], { exact, connect, renju }: Options): Line<Player>[] {
  if (renju) return runs.filter((run) => run.value !== BLACK || run.cells.length === connect);
  return exact ? runs.filter((run) => run.cells.length === connect) : runs;
}

function outcomeOf(grid: Grid<Player>, turn: Player, runs: Line<Player>[], options: Options): Outcome | null {
  const maker = ownerOfLines(deciding(runs, options));
  if (maker) return { kind: 'win', winner: options.misere ? opponent(maker) : maker };
  if (grid.isFull) return { kind: 'draw' };
  return options.renju && turn === BLACK && !blackCanMove(grid)
    ? { kind: 'win', winner: opponent(BLACK) }
    : null;
}

export class TicTacToePosition extends BaseGridPosition<TicTacToePosition, number> implements TicTacToe {
  readonly game = 'tictactoe';

  private constructor(
    readonly options: Options,
    readonly grid: Grid<Player>,
    turn: Player,
    outcome: Outcome | null,
    previous: TicTacToePosition | null,
    move: number | null,
  ) {
    super(turn, outcome, previous, move);
  }

  static setUp(grid: Grid<Player>, turn: Player, options: Options): TicTacToePosition {
    const outcome = outcomeOf(grid, turn, findLines(grid, options.connect), options);
    return new TicTacToePosition(options, grid, turn, outcome, null, null);
  }

  get lastPlaced(): Coord | null {
    return this.played && this.cellOf(this.played.top);
  }

  get symmetryRules(): SymmetryRules<TicTacToePosition, number> {
    return { transformMove: transformSquare, setUp: TicTacToePosition.setUp };
  }

  legalMoves(): readonly number[] {
    const { grid } = this;
    const moves: number[] = [];
    if (this.outcome) return moves;
    for (let row = 0; row < grid.rows; row++) {
      for (let col = 0; col < grid.cols; col++) {
        if (grid.at(row, col) === null) moves.push(row * grid.cols + col);
      }
    }
    return this.hasFouls ? moves.filter((move) => !foulAt(grid, this.cellOf(move))) : moves;
  }

  foulAt(move: number): Foul | null {
    const cell = this.cellOf(checkSquare(move, this.grid));
    return this.hasFouls && !this.grid.at(cell.row, cell.col) ? foulAt(this.grid, cell) : null;
  }

  play(move: number): TicTacToePosition {
    this.checkPlaying();
    const cell = this.cellOf(checkSquare(move, this.grid));
    if (this.grid.at(cell.row, cell.col))
      throw new GameError('occupied', `${this.formatMove(move)} is taken.`);
    const foul = this.hasFouls && foulAt(this.grid, cell);
    if (foul)
      throw new GameError(
        'forbidden',
        `${this.formatMove(move)} is forbidden to Black: ${FOUL_NAMES[foul]}.`,
      );
    const grid = this.grid.with(cell.row, cell.col, this.turn);
    const turn = opponent(this.turn);
    const outcome = outcomeOf(grid, turn, linesThrough(grid, cell, this.options.connect), this.options);
    return new TicTacToePosition(this.options, grid, turn, outcome, this, move);
  }

  winningCells(): readonly Coord[] {
    return this.outcome
      ? cellsOfLines(deciding(findLines(this.grid, this.options.connect), this.options))
      : [];
  }

  moveAt(row: number, col: number): number | null {
    return squareAt(row, col, this.grid);
  }

  parseMove(text: string): number {
    return parseSquare(text, this.grid);
  }

  formatMove(move: number): string {
    return formatSquare(move, this.grid);
  }

  toNotation(): string {
    return this.moves()
      .map((move) => this.formatMove(move))
      .join(' ');
  }

  /** A save names renju only when it is on, so that releases without the option can open every other game. */
  override toJSON(): SavedGame<number> {
    const { renju, ...others } = this.options;
    return renju ? super.toJSON() : { ...super.toJSON(), options: others };
  }

  override toString(options?: DiagramOptions): string {
    return diagram(this.grid, options);
  }

  protected hasUsualBoard(): boolean {
    return this.grid.isEmpty;
  }

  private get hasFouls(): boolean {
    return this.options.renju && this.turn === BLACK;
  }

  private cellOf(move: number): Coord {
    return { row: Math.floor(move / this.grid.cols), col: move % this.grid.cols };
  }
}
