import type { Board } from './board';
import { BOARD_HEIGHT, VISIBLE_HEIGHT } from './collision';
import { FallingPiece } from './falling-piece';
import { judgeFinesse, NO_FAULTS } from './finesse';
import { Cheese, GarbageQueue } from './garbage';
import { fallSpeed, rowDistance } from './gravity';
import { HARD_DROP, HOLD, Keys, LEFT, RIGHT, ROTATE_180, ROTATE_CCW, ROTATE_CW, SOFT_DROP } from './keys';
import { GOALS, type Goal, MAX_TIME_MS } from './modes';
import type { ResolvedOptions } from './options';
import type { PieceType } from './pieces';
import { PieceQueue } from './queue';
import { lockDelayMs, type Rules } from './rules';
import { HARD_DROP_POINTS, SOFT_DROP_POINTS } from './scoring';
import { pieceAt, type Rotation, type Shape, shapeSet } from './shapes';
import { spinOf } from './spin';
import { type EndReason, type Lock, statusAfter, type TetrisState } from './state';
import { Tally } from './tally';

/** The rules in motion. It trusts its callers, who check and record the inputs and give none after the end. */
export class Simulation {
  readonly goal: Goal;
  timeMs = 0;
  endReason: EndReason | null = null;
  /** Told of each lock, with the board as it was before. */
  onLock: ((board: Board, lock: Lock) => void) | null = null;

  /** A copy, for states to show. */
  private readonly rules: Rules;
  private readonly shapes: ReadonlyMap<PieceType, readonly Shape[]>;
  private readonly cheese: Cheese | null;
  private board: Board;
  private piece: FallingPiece | null = null;
  private spawnAt = 0;
  private hold: PieceType | null;
  private holdIsUsed = false;
  /** Whether an instant soft drop is held. */
  private dropsInstantly = false;
  private sent = 0;
  /** How many rows, from the floor up, rose as garbage. */
  private garbageHeight = 0;
  private garbageCleared = 0;
  private finesse = NO_FAULTS;

  // Built when asked for, and set to null by whatever changes them.
  private snapshot: TetrisState | null = null;
  private preview: readonly PieceType[] | null = null;
  private bag: readonly PieceType[] = [];

  private constructor(
    readonly options: ResolvedOptions,
    readonly keys: Keys,
    private readonly queue: PieceQueue,
    private readonly garbage: GarbageQueue,
    readonly tally: Tally,
  ) {
    const { mode, seed, rotation, spins, gravity, softDropFactor, lockDelay } = options;
    this.goal = options.goal ?? GOALS[mode];
    this.rules = { rotation, spins, gravity, softDropFactor, lockDelay };
    this.shapes = shapeSet(rotation);
    this.cheese = mode === 'cheese' ? new Cheese(seed, this.goal.lines ?? Infinity) : null;
    this.hold = options.hold;
    this.board = options.board;
  }

  static start(options: ResolvedOptions): Simulation {
    const simulation = new Simulation(
      options,
      new Keys(options.das, options.arr),
      PieceQueue.create(options.seed, options.queue),
      GarbageQueue.create(options.seed),
      new Tally(options),
    );
    simulation.refillCheese();
    if (simulation.endReason === null) simulation.spawn(simulation.takeNext());
    return simulation;
  }

  /** A checkpoint, of constant size. */
  clone(): Simulation {
    const parts = {
      keys: this.keys.clone(),
      queue: this.queue.clone(),
      garbage: this.garbage.clone(),
      tally: this.tally.clone(),
    };
    const copy = new Simulation(this.options, parts.keys, parts.queue, parts.garbage, parts.tally);
    return Object.assign(copy, this, parts, { piece: this.piece?.clone() ?? null });
  }

  get state(): TetrisState {
    if (this.snapshot) return this.snapshot;
    const { piece } = this;
    if (!this.preview) {
      this.preview = this.queue.peek(this.options.previews);
      this.bag = this.queue.bagAfter(this.options.previews);
    }
    this.snapshot = {
      board: this.board,
      piece: piece && pieceAt(piece.shape, piece.x, piece.y),
      ghost: piece && pieceAt(piece.shape, piece.x, piece.landingY),
      footing: piece?.footing ?? null,
      hold: this.hold,
      canHold: piece !== null && !this.holdIsUsed,
      next: this.preview,
      bag: this.bag,
      score: this.tally.score,
      lines: this.tally.lines,
      garbageCleared: this.garbageCleared,
      level: this.tally.level,
      piecesPlaced: this.tally.piecesPlaced,
      combo: this.tally.combo,
      backToBack: this.tally.backToBack,
      lastLock: this.tally.lastLock,
      attack: this.tally.attack,
      sent: this.sent,
      pendingGarbage: this.garbage.pending,
      finesse: this.finesse,
      rules: this.rules,
      status: statusAfter(this.endReason),
      endReason: this.endReason,
    };
    return this.snapshot;
  }

  press(key: number): void {
    this.keys.press(key, this.timeMs);
    if (key === SOFT_DROP) this.dropsInstantly = this.options.softDropFactor === 'instant';
    const { piece } = this;
    if (!piece) return;
    switch (key) {
      case LEFT:
      case RIGHT:
        piece.presses++;
        this.shift(piece, this.keys.direction);
        break;
      case ROTATE_CW:
        this.rotate(piece, piece.shape.cw);
        break;
      case ROTATE_CCW:
        this.rotate(piece, piece.shape.ccw);
        break;
      case ROTATE_180:
        this.rotate(piece, piece.shape.half);
        break;
      case SOFT_DROP:
        piece.fallProgress = 0;
        this.softDrop(piece, this.dropsInstantly ? BOARD_HEIGHT : 1);
        break;
      case HARD_DROP:
        this.fall(piece, BOARD_HEIGHT, HARD_DROP_POINTS);
        this.lock(piece);
        return;
      case HOLD:
        this.swapWithHold(piece);
        return;
    }
    if (piece.mustLock) this.lock(piece);
  }

  slide(key: number): void {
    const { piece } = this;
    if (!piece) return;
    if (key === SOFT_DROP) {
      this.softDrop(piece, BOARD_HEIGHT);
    } else {
      piece.presses++;
      this.shiftToWall(piece, key === LEFT ? -1 : 1);
    }
    if (piece.mustLock) this.lock(piece);
  }

  release(key: number): void {
    this.keys.release(key, this.timeMs);
    if (key === SOFT_DROP) this.dropsInstantly = false;
  }

  receiveGarbage(rows: number): void {
    this.garbage.receive(rows);
    this.snapshot = null;
  }

  /**
   * Plays on to a whole millisecond, the end of the game, or the lock that makes `maxPieces`. It leaps from event
   * to event, so the cost is that of what happens. A game left alone stacks up or stands still, so no time is too long.
   */
  advanceTo(timeMs: number, maxPieces = Infinity): void {
    const timeLimit = this.goal.timeMs ?? MAX_TIME_MS;
    const until = Math.min(timeMs, timeLimit);
    while (this.timeMs < until && this.endReason === null && this.tally.piecesPlaced < maxPieces) {
      this.elapse(Math.min(until - this.timeMs, Math.max(this.msToNextEvent(), 1)));
    }
    if (this.timeMs === timeLimit) this.end(this.goal.timeMs ? 'time' : 'replay-full');
  }

  /** Waits out an entry or clear delay. */
  advanceToSpawn(): void {
    if (!this.piece) this.advanceTo(this.spawnAt);
  }

  /** The first reason stands. */
  end(reason: EndReason): void {
    if (this.endReason !== null) return;
    this.endReason = reason;
    this.piece = null;
    this.snapshot = null;
  }

  private get fallSpeed(): number {
    return fallSpeed(this.options, this.keys.isDown(SOFT_DROP));
  }

  private msToNextEvent(): number {
    const { piece, keys } = this;
    if (!piece) return this.spawnAt - this.timeMs;
    const ms = piece.isResting
      ? piece.msToLock
      : Math.ceil((rowDistance(this.options, this.tally.level) - piece.fallProgress) / this.fallSpeed);
    const willRepeat = keys.direction !== 0 && piece.canShift(keys.direction);
    return willRepeat ? Math.min(ms, keys.repeatAt - this.timeMs) : ms;
  }

  /** Passes a span with no event before its end. What is due then happens in order: repeat, fall, lock. */
  private elapse(ms: number): void {
    this.timeMs += ms;
    const repeats = this.keys.advanceTo(this.timeMs);
    const { piece } = this;
    if (!piece) {
      if (this.timeMs === this.spawnAt) this.spawn(this.takeNext());
      return;
    }
    if (piece.isResting) piece.msToLock -= ms;
    else piece.fallProgress += ms * this.fallSpeed;

    if (repeats && this.options.arr === 0) this.shiftToWall(piece, this.keys.direction);
    else if (repeats) this.shift(piece, this.keys.direction);
    if (!piece.isResting) this.applyGravity(piece);
    if (piece.mustLock) this.lock(piece);
  }

  private applyGravity(piece: FallingPiece): void {
    const distance = rowDistance(this.options, this.tally.level);
    if (piece.fallProgress < distance) return;
    const rows = distance === 0 ? BOARD_HEIGHT : Math.floor(piece.fallProgress / distance);
    piece.fallProgress -= rows * distance;
    if (this.keys.isDown(SOFT_DROP)) this.softDrop(piece, rows);
    else this.fall(piece, rows, 0);
  }

  private shift(piece: FallingPiece, dx: number): boolean {
    const moved = piece.shift(dx);
    if (moved) this.afterMove(piece);
    return moved;
  }

  private shiftToWall(piece: FallingPiece, dx: number): void {
    let moved = this.shift(piece, dx);
    while (moved && !piece.mustLock) moved = this.shift(piece, dx);
  }

  private rotate(piece: FallingPiece, rotation: Rotation): void {
    piece.presses++;
    if (piece.rotate(rotation)) this.afterMove(piece);
  }

  private afterMove(piece: FallingPiece): void {
    this.snapshot = null;
    if (this.dropsInstantly) this.softDrop(piece, BOARD_HEIGHT);
  }

  private softDrop(piece: FallingPiece, maxRows: number): void {
    piece.wasSoftDropped = true;
    this.fall(piece, maxRows, SOFT_DROP_POINTS);
  }

  private fall(piece: FallingPiece, maxRows: number, pointsPerRow: number): void {
    const rows = piece.fall(maxRows);
    this.tally.score += rows * pointsPerRow;
    if (rows > 0) this.snapshot = null;
  }

  private swapWithHold(piece: FallingPiece): void {
    if (this.holdIsUsed) return;
    const incoming = this.hold ?? this.takeNext();
    this.hold = piece.shape.type;
    this.holdIsUsed = true;
    this.spawn(incoming);
  }

  private takeNext(): PieceType {
    this.preview = null;
    return this.queue.take();
  }

  private spawn(type: PieceType): void {
    this.piece = FallingPiece.spawn(this.board.stack, this.shapes.get(type)![0]!, lockDelayMs(this.options));
    if (this.piece) this.afterMove(this.piece);
    else this.end('block-out');
  }

  private lock(piece: FallingPiece): void {
    const { board, tally, rules } = this;
    this.finesse = judgeFinesse(this.finesse, board.stack, piece, rules.rotation, tally.piecesPlaced + 1);
    const lines = this.place(piece);
    this.piece = null;
    this.holdIsUsed = false;
    this.snapshot = null;

    const progress = this.cheese ? this.garbageCleared : this.tally.lines;
    if (piece.y + piece.shape.bottom >= VISIBLE_HEIGHT) this.end('lock-out');
    else if (this.goal.lines !== null && progress >= this.goal.lines) this.end('lines');
    else if (lines === 0 && this.garbage.pending > 0) this.raise(this.garbage.take(this.options.garbageCap));
    // A run of clears is left to dig on, as it is under attack.
    if (lines === 0 || this.garbageHeight === 0) this.refillCheese();
    if (this.endReason !== null) return;

    this.spawnAt = this.timeMs + this.options.entryDelay + (lines > 0 ? this.options.clearDelay : 0);
    if (this.spawnAt === this.timeMs) this.spawn(this.takeNext());
  }

  /** Fixes the piece on the board and counts what it earned. Returns the number of lines cleared. */
  private place({ shape, x, y, kick }: FallingPiece): number {
    const spin = spinOf(this.board.stack, shape, x, y, kick, this.options.spins);
    const { board, cleared } = this.board.lockShape(shape, x, y);
    const lock = this.tally.count(pieceAt(shape, x, y), spin, cleared, board.isEmpty);
    this.onLock?.(this.board, lock);
    this.board = board;
    if (cleared.length > 0) {
      this.sent += lock.attack - this.garbage.take(lock.attack).length;
      if (this.garbageHeight > 0) this.countGarbage(cleared);
    }
    return cleared.length;
  }

  private countGarbage(cleared: readonly number[]): void {
    const rows = cleared.filter((y) => y < this.garbageHeight).length;
    this.garbageHeight -= rows;
    this.garbageCleared += rows;
  }

  private refillCheese(): void {
    if (!this.cheese || this.endReason !== null) return;
    this.raise(this.cheese.refill(this.garbageCleared, this.garbageHeight));
  }

  private raise(holes: readonly number[]): void {
    this.garbageHeight += holes.length;
    if (this.board.height + holes.length > BOARD_HEIGHT) this.end('top-out');
    this.board = this.board.raise(holes);
  }
}
