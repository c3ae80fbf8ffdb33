import { BOARD_HEIGHT, firstKick, fitsAt, landingY, type Stack } from './collision';
import type { Point } from './pieces';
import type { Rotation, Shape } from './shapes';
import { NOT_TURNED } from './spin';

export const SPAWN_X = 4;
export const SPAWN_Y = 20;

const MAX_MOVES = 15;

/** What the piece in play has done so far, as far as that bears on its lock. */
export interface Footing {
  /** Shifts and turns since it touched down. With 15, it locks as soon as it rests on something. */
  readonly moves: number;
  /** The lowest row that any of its cells has reached. Going lower resets `moves` and `hasTouchedDown`. */
  readonly lowestRow: number;
  readonly hasTouchedDown: boolean;
  /** Which test its last movement used, if that was a turn: 0 to 4, or 5 to 10 for a half turn. A spin needs one. */
  readonly kick: number | null;
}

/** The piece in play: where it is, and how near it is to falling and to locking. */
export class FallingPiece {
  x = SPAWN_X;
  y = SPAWN_Y;
  /** The kick of the last movement, if that was a turn. */
  kick = NOT_TURNED;
  isResting = false;
  /** What is left of the lock delay. */
  msToLock: number;
  /** How far it has come towards the next row: see gravity.ts. */
  fallProgress = 0;
  lowestRow = BOARD_HEIGHT;
  hasTouchedDown = false;
  moves = 0;
  /** For finesse: presses of the keys that shift and turn, whether or not they moved it. */
  presses = 0;
  wasSoftDropped = false;

  private constructor(
    private readonly stack: Stack,
    public shape: Shape,
    private readonly lockDelayMs: number,
  ) {
    this.msToLock = this.lockDelayMs;
  }

  /** Null for a block out. */
  static spawn(stack: Stack, shape: Shape, lockDelayMs: number): FallingPiece | null {
    if (!fitsAt(stack, shape, SPAWN_X, SPAWN_Y)) return null;
    const piece = new FallingPiece(stack, shape, lockDelayMs);
    if (fitsAt(stack, shape, SPAWN_X, SPAWN_Y - 1)) piece.y--;
    piece.settle();
    return piece;
  }

  /** A piece that fits, as a state shows it, with a whole lock delay ahead. */
  static resume(
    stack: Stack,
    shape: Shape,
    { x, y }: Point,
    footing: Footing | null,
    lockDelayMs: number,
  ): FallingPiece {
    const piece = new FallingPiece(stack, shape, lockDelayMs);
    piece.x = x;
    piece.y = y;
    if (footing) {
      piece.moves = footing.moves;
      piece.lowestRow = footing.lowestRow;
      piece.hasTouchedDown = footing.hasTouchedDown;
      piece.kick = footing.kick ?? NOT_TURNED;
    }
    piece.settle();
    return piece;
  }

  // Field by field, since a search for inputs makes thousands and Object.assign is many times slower.
  clone(): FallingPiece {
    const copy = new FallingPiece(this.stack, this.shape, this.lockDelayMs);
    copy.x = this.x;
    copy.y = this.y;
    copy.kick = this.kick;
    copy.isResting = this.isResting;
    copy.msToLock = this.msToLock;
    copy.fallProgress = this.fallProgress;
    copy.lowestRow = this.lowestRow;
    copy.hasTouchedDown = this.hasTouchedDown;
    copy.moves = this.moves;
    copy.presses = this.presses;
    copy.wasSoftDropped = this.wasSoftDropped;
    return copy;
  }

  get footing(): Footing {
    const { moves, lowestRow, hasTouchedDown, kick } = this;
    return { moves, lowestRow, hasTouchedDown, kick: kick === NOT_TURNED ? null : kick };
  }

  get mustLock(): boolean {
    return this.isResting && (this.msToLock <= 0 || (this.moves >= MAX_MOVES && this.lockDelayMs < Infinity));
  }

  get landingY(): number {
    return landingY(this.stack, this.shape, this.x, this.y);
  }

  canShift(dx: number): boolean {
    return fitsAt(this.stack, this.shape, this.x + dx, this.y);
  }

  /** Returns whether it moved. */
  shift(dx: number): boolean {
    if (!this.canShift(dx)) return false;
    this.x += dx;
    this.kick = NOT_TURNED;
    this.countMove();
    return true;
  }

  /** Returns whether it turned. */
  rotate(rotation: Rotation): boolean {
    const kick = firstKick(this.stack, rotation, this.x, this.y);
    if (kick < 0) return false;
    this.shape = rotation.shape;
    this.x += rotation.kicks[kick]!.x;
    this.y += rotation.kicks[kick]!.y;
    this.kick = rotation.firstKick + kick;
    this.countMove();
    return true;
  }

  /** Falls by up to this many rows, and returns how many. */
  fall(maxRows: number): number {
    if (this.isResting) return 0;
    // A piece in the air has room for one row, and soft drops ask for no more.
    const rows = maxRows === 1 ? 1 : Math.min(maxRows, this.y - this.landingY);
    this.y -= rows;
    this.kick = NOT_TURNED;
    this.settle();
    if (this.isResting) this.fallProgress = 0;
    return rows;
  }

  private countMove(): void {
    if (this.hasTouchedDown) {
      this.moves++;
      this.msToLock = this.lockDelayMs;
    }
    this.settle();
  }

  private settle(): void {
    const row = this.y + this.shape.bottom;
    if (row < this.lowestRow) {
      this.lowestRow = row;
      this.moves = 0;
      this.msToLock = this.lockDelayMs;
      this.hasTouchedDown = false;
    }
    this.isResting = !fitsAt(this.stack, this.shape, this.x, this.y - 1);
    this.hasTouchedDown ||= this.isResting;
  }
}
