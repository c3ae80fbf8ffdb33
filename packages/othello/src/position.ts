import {
  BaseGridPosition,
  type Coord,
  checkSquare,
  type DiagramOptions,
  GameError,
  Grid,
  isIntegerIn,
  type Outcome,
  opponent,
  type Player,
  type SymmetryRules,
  squareAt,
  transformSquare,
} from '@gridgames/core';
import { legalSquares, placeAndFlip } from './flanking';
import { diagram, formatMove, joinTranscript, parseMove } from './notation';
import type { Othello, OthelloMove } from './othello';
import { coordOf, gridOf, masksOf, type RowMasks, squaresOf } from './row-masks';

export function usualBoard(size: number): Grid<Player> {
  const far = size / 2;
  const near = far - 1;
  return Grid.empty<Player>(size, size)
    .with(near, near, 2)
    .with(near, far, 1)
    .with(far, near, 1)
    .with(far, far, 2);
}

/** The outcome when the player to move has no square: none if the other still has one. */
function outcomeWhenStuck(mine: RowMasks, theirs: RowMasks, turn: Player): Outcome | null {
  if (legalSquares(theirs, mine)) return null;
  const lead = squaresOf(mine).length - squaresOf(theirs).length;
  return lead === 0 ? { kind: 'draw' } : { kind: 'win', winner: lead > 0 ? turn : opponent(turn) };
}

// A search never looks at a position's grid, so it is built on demand. It is kept beside
// the position rather than in it, so that one which a state library has frozen still works.
const grids = /* @__PURE__ */ new WeakMap<object, Grid<Player>>();

export class OthelloPosition extends BaseGridPosition<OthelloPosition, OthelloMove> implements Othello {
  readonly game = 'othello';

  private constructor(
    readonly options: Othello['options'],
    /** The discs of the player to move. */
    private readonly mine: RowMasks,
    private readonly theirs: RowMasks,
    turn: Player,
    previous: OthelloPosition | null,
    move: OthelloMove | null,
    private readonly legal = legalSquares(mine, theirs),
  ) {
    super(turn, legal ? null : outcomeWhenStuck(mine, theirs, turn), previous, move);
  }

  static setUp(grid: Grid<Player>, turn: Player, options: Othello['options']): OthelloPosition {
    return new OthelloPosition(options, masksOf(grid, turn), masksOf(grid, opponent(turn)), turn, null, null);
  }

  get grid(): Grid<Player> {
    const grid = grids.get(this) ?? gridOf(this.discsOf(1), this.discsOf(2));
    grids.set(this, grid);
    return grid;
  }

  get discs(): Readonly<Record<Player, number>> {
    return { 1: squaresOf(this.discsOf(1)).length, 2: squaresOf(this.discsOf(2)).length };
  }

  get finalScore(): Readonly<Record<Player, number>> | null {
    if (!this.outcome) return null;
    const squares = this.options.size ** 2;
    if (this.outcome.kind === 'draw') return { 1: squares / 2, 2: squares / 2 };
    const { discs } = this;
    const { winner } = this.outcome;
    return { ...discs, [winner]: squares - discs[opponent(winner)] };
  }

  get mustPass(): boolean {
    return !this.legal && !this.outcome;
  }

  get lastPlaced(): Coord | null {
    // Two passes never follow each other.
    const move = this.played?.top === 'pass' ? this.played.below?.top : this.played?.top;
    return typeof move === 'number' ? coordOf(move, this.options.size) : null;
  }

  get symmetryRules(): SymmetryRules<OthelloPosition, OthelloMove> {
    return {
      transformMove: (move, symmetry, size) =>
        move === 'pass' ? move : transformSquare(move, symmetry, size),
      setUp: OthelloPosition.setUp,
    };
  }

  legalMoves(): readonly OthelloMove[] {
    if (this.legal) return squaresOf(this.legal);
    return this.outcome ? [] : ['pass'];
  }

  play(move: OthelloMove): OthelloPosition {
    if (!this.isLegalSquare(move)) return this.passOrRefuse(move);
    const { size } = this.options;
    const mine = this.mine.slice();
    const theirs = this.theirs.slice();
    placeAndFlip(mine, theirs, Math.floor(move / size), move % size);
    return new OthelloPosition(this.options, theirs, mine, opponent(this.turn), this, move);
  }

  flips(move: OthelloMove): readonly Coord[] {
    if (!this.isLegalSquare(move)) return [];
    const left = this.play(move).mine;
    const flipped = this.theirs.map((row, index) => row & ~left[index]!);
    return squaresOf(flipped).map((square) => coordOf(square, this.options.size));
  }

  winningCells(): readonly Coord[] {
    return [];
  }

  moveAt(row: number, col: number): OthelloMove | null {
    return squareAt(row, col, this.grid);
  }

  parseMove(text: string): OthelloMove {
    return parseMove(text, this.options.size);
  }

  formatMove(move: OthelloMove): string {
    return formatMove(move, this.options.size);
  }

  toNotation(): string {
    return joinTranscript(this.moves(), this.options.size);
  }

  override toString(options?: DiagramOptions): string {
    return diagram(this.grid, options);
  }

  protected hasUsualBoard(): boolean {
    const usual = usualBoard(this.options.size);
    return ([1, 2] as const).every((player) => this.discsOf(player).join() === masksOf(usual, player).join());
  }

  private discsOf(player: Player): RowMasks {
    return player === this.turn ? this.mine : this.theirs;
  }

  private isLegalSquare(move: unknown): move is number {
    const { size } = this.options;
    if (!this.legal || !isIntegerIn(move, 0, size * size - 1)) return false;
    return ((this.legal[Math.floor(move / size)]! >> (move % size)) & 1) === 1;
  }

  private passOrRefuse(move: unknown): OthelloPosition {
    this.checkPlaying();
    const player = this.turn === 1 ? 'Black' : 'White';
    if (move === 'pass') {
      if (this.legal) throw new GameError('cannot-pass', `${player} has a move, and so cannot pass.`);
      return new OthelloPosition(this.options, this.theirs, this.mine, opponent(this.turn), this, move);
    }
    const square = checkSquare(move, this.grid);
    if (!this.legal) throw new GameError('must-pass', `${player} has no move, and must pass.`);
    const { row, col } = coordOf(square, this.options.size);
    if (this.grid.at(row, col)) throw new GameError('occupied', `${this.formatMove(square)} is taken.`);
    throw new GameError('no-flips', `${this.formatMove(square)} flips nothing.`);
  }
}
