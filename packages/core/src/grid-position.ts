import type { DiagramOptions } from './diagram';
import { GameError } from './errors';
import type { Coord, Grid } from './grid';
import { writeKey } from './key';
import type { Player } from './player';
import type { Outcome, Position } from './position';
import { type SavedGame, saveGame } from './saved-game';
import { type Stack, stackToArray } from './stack';
import type { SymmetryRules } from './symmetry';

/** A position of a game on a grid. Every board game has these members, so one screen or server can handle them all. */
export interface GridPosition<Self, Move = unknown> extends Position<Self, Move> {
  /** A literal in each game, so that one game's engine does not accept another's position. */
  readonly game: string;
  /** The options that the game was made with, defaults filled in. */
  readonly options: object;
  /** Whose piece is in each cell. */
  readonly grid: Grid<Player>;
  /** Where this game began. */
  readonly start: Self;
  /** The moves since {@link start}, passes included. */
  moves(): readonly Move[];
  /** The piece that was put down last; null until there is one. */
  readonly lastPlaced: Coord | null;
  /** The cells of every line that decided the game; empty when there is none. */
  winningCells(): readonly Coord[];
  /** Whether {@link play} would take this move. Never throws and never coerces: '3', 3.5, NaN and null are not moves. */
  canPlay(move: Move): boolean;
  /** The same for a value of any type, which it narrows. */
  canPlay(move: unknown): move is Move;
  /** The move that a click on this cell means, legal or not; null off the board. */
  moveAt(row: number, col: number): Move | null;
  /**
   * Reads what a person types: "4", "b2", "F5", "pass". The move is on the board, but need not be legal.
   * @throws GameError 'malformed' or 'off-board'
   */
  parseMove(text: string): Move;
  /** A move as a person types it. */
  formatMove(move: Move): string;
  /** The moves alone, without the options or the start board. */
  toNotation(): string;
  /** The game, its options, the board and the side to move, in one short line that needs no escaping in a URL. Two keys are equal exactly when all four are. */
  key(): string;
  /** Saves the game as plain JSON: its options, its start if that is not the usual one, and its moves. `fromJSON` loads it. */
  toJSON(): SavedGame<Move>;
  /** A diagram in plain text; `console.log` shows it too. */
  toString(options?: DiagramOptions): string;
  /** How the game looks in a mirror, for `transform` and `canonical`. Without it, its only symmetry is `identity`. */
  readonly symmetryRules?: SymmetryRules<Self, Move>;
}

/** The part of a {@link GridPosition} that is the same in every game: its record of moves, its key, and saving. */
export abstract class BaseGridPosition<Self extends BaseGridPosition<Self, Move>, Move> {
  abstract readonly game: string;
  abstract readonly options: object;
  abstract readonly grid: Grid<Player>;
  private readonly origin: Self | null;
  /** Shared with the earlier positions, so a move costs the same however long the game, and keeps no old board alive. */
  protected readonly played: Stack<Move>;

  /** `previous` and `move` are what led here, or null for a start position. */
  constructor(
    readonly turn: Player,
    readonly outcome: Outcome | null,
    previous: Self | null,
    move: Move | null,
  ) {
    this.origin = previous === null ? null : (previous.origin ?? previous);
    this.played = previous === null ? null : { top: move as Move, below: previous.played };
  }

  /** Whether this is the board that `create` sets up. */
  protected abstract hasUsualBoard(): boolean;

  /** {@inheritDoc Position.legalMoves} */
  abstract legalMoves(): readonly Move[];

  /** Where this game began. */
  get start(): Self {
    return this.origin ?? (this as unknown as Self);
  }

  /** The moves since {@link start}, passes included. */
  moves(): readonly Move[] {
    return stackToArray(this.played).reverse();
  }

  /** Whether this is one of the legal moves. */
  canPlay(move: Move): boolean;
  /** The same for a value of any type, which it narrows. */
  canPlay(move: unknown): move is Move;
  canPlay(move: unknown): boolean {
    return this.legalMoves().includes(move as Move);
  }

  /** {@inheritDoc GridPosition.key} */
  key(): string {
    return writeKey(this.game, this.options, this.grid.cells, this.turn);
  }

  /** {@inheritDoc GridPosition.toJSON} */
  toJSON(): SavedGame<Move> {
    const { start } = this;
    const isUsual = start.turn === 1 && start.hasUsualBoard();
    return saveGame(this.game, this.options, isUsual ? null : start, this.moves());
  }

  /** @internal */
  [/* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }

  /** Refuses a move in a finished game. */
  protected checkPlaying(): void {
    if (this.outcome) throw new GameError('game-over', 'The game is over.');
  }
}
