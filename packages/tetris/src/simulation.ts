import type { Board } from './board';
import { BOARD_HEIGHT, VISIBLE_HEIGHT } from './collision';
import { FallingPiece } from './falling-piece';
import { GarbageQueue } from './garbage';
import { HARD_DROP, HOLD, Keys, LEFT, RIGHT, ROTATE_CCW, ROTATE_CW, SOFT_DROP } from './keys';
import { GOALS, type Goal, hasLevels, LINES_PER_LEVEL, msPerRow } from './modes';
import type { ResolvedOptions } from './options';
import type { PieceType } from './pieces';
import { PieceQueue } from './queue';
import { attackFor, HARD_DROP_POINTS, isDifficult, pointsFor, SOFT_DROP_POINTS } from './scoring';
import { pieceAt, type Rotation, shapesOf } from './shapes';
import { spinOf } from './spin';
import { type EndReason, type Lock, statusAfter, type TetrisState } from './state';

const PREVIEWS = 5;
const SOFT_DROP_SPEED = 20;

/** The rules in motion. It trusts its callers, who check and record the inputs and give none after the end. */
export class Simulation {
  readonly goal: Goal;
  timeMs = 0;
  endReason: EndReason | null = null;
  /** Told of each lock, with the board as it was before. */
  onLock: ((board: Board, lock: Lock) => void) | null = null;

  private board: Board;
  private piece: FallingPiece | null = null;
  private spawnAt = 0;
  private hold: PieceType | null = null;
  private holdIsUsed = false;
  private score = 0;
  private lines = 0;
  private level: number;
  private piecesPlaced = 0;
  private combo = 0;
  private backToBack = false;
  private lastLock: Lock | null = null;
  private attack = 0;
  private sent = 0;

  // Built when asked for, and set to null by whatever changes them.
  private snapshot: TetrisState | null = null;
  private preview: readonly PieceType[] | null = null;

  private constructor(
    readonly options: ResolvedOptions,
    readonly keys: Keys,
    private readonly queue: PieceQueue,
    private readonly garbage: GarbageQueue,
  ) {
    this.goal = Object.freeze(GOALS[options.mode]);
    this.board = options.board;
    this.level = options.level;
  }

  static start(options: ResolvedOptions): Simulation {
    const simulation = new Simulation(
      options,
      new Keys(options.das, options.arr),
      PieceQueue.create(options.seed, options.queue),
      GarbageQueue.create(options.seed),
    );
    simulation.spawn(simulation.takeNext());
    return simulation;
  }

  /** A checkpoint of a replay, of constant size. It must be given the same garbage as this one. */
  clone(): Simulation {
    const parts = { keys: this.keys.clone(), queue: this.queue.clone(), garbage: this.garbage.clone() };
    const copy = new Simulation(this.options, parts.keys, parts.queue, parts.garbage);
    return Object.assign(copy, this, parts, { piece: this.piece?.clone() ?? null });
  }

  get state(): TetrisState {
    if (this.snapshot) return this.snapshot;
    const { piece } = this;
    this.preview ??= this.queue.peek(PREVIEWS);
    this.snapshot = {
      board: this.board,
      piece: piece && pieceAt(piece.shape, piece.x, piece.y),
      ghost: piece && pieceAt(piece.shape, piece.x, piece.landingY),
      footing: piece?.footing ?? null,
      hold: this.hold,
      canHold: piece !== null && !this.holdIsUsed,
      next: this.preview,
      score: this.score,
      lines: this.lines,
      level: this.level,
      piecesPlaced: this.piecesPlaced,
      combo: this.combo,
      backToBack: this.backToBack,
      lastLock: this.lastLock,
      attack: this.attack,
      sent: this.sent,
      pendingGarbage: this.garbage.pending,
      status: statusAfter(this.endReason),
      endReason: this.endReason,
    };
    return this.snapshot;
  }

  press(key: number): void {
    this.keys.press(key, this.timeMs);
    const { piece } = this;
    if (!piece) return;
    switch (key) {
      case LEFT:
      case RIGHT:
        this.shift(piece, this.keys.direction);
        break;
      case ROTATE_CW:
        this.rotate(piece, piece.shape.cw);
        break;
      case ROTATE_CCW:
        this.rotate(piece, piece.shape.ccw);
        break;
      case SOFT_DROP:
        piece.fallProgress = 0;
        this.fall(piece, 1, SOFT_DROP_POINTS);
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

  release(key: number): void {
    this.keys.release(key, this.timeMs);
  }

  receiveGarbage(rows: number): void {
    this.garbage.receive(rows);
    this.snapshot = null;
  }

  /**
   * Plays on to a whole millisecond, or to the end of the game. It leaps from event to event, so the cost is
   * that of what happens. A game left alone soon stacks up and ends, so no time is too long.
   */
  advanceTo(timeMs: number): void {
    const timeLimit = this.goal.timeMs;
    const until = timeLimit === null ? timeMs : Math.min(timeMs, timeLimit);
    while (this.timeMs < until && this.endReason === null) {
      this.elapse(Math.min(until - this.timeMs, Math.max(this.msToNextEvent(), 1)));
    }
    if (this.timeMs === timeLimit) this.end('time');
  }

  /** The first reason stands. */
  end(reason: EndReason): void {
    if (this.endReason !== null) return;
    this.endReason = reason;
    this.piece = null;
    this.snapshot = null;
  }

  private get fallSpeed(): number {
    return this.keys.isDown(SOFT_DROP) ? SOFT_DROP_SPEED : 1;
  }

  private msToNextEvent(): number {
    const { piece, keys } = this;
    if (!piece) return this.spawnAt - this.timeMs;
    const ms = piece.isResting
      ? piece.msToLock
      : Math.ceil((msPerRow(this.level) - piece.fallProgress) / this.fallSpeed);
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

    if (repeats) {
      let moved = this.shift(piece, this.keys.direction);
      while (moved && this.options.arr === 0 && !piece.mustLock)
        moved = this.shift(piece, this.keys.direction);
    }
    if (!piece.isResting) this.applyGravity(piece);
    if (piece.mustLock) this.lock(piece);
  }

  private applyGravity(piece: FallingPiece): void {
    const interval = msPerRow(this.level);
    if (piece.fallProgress < interval) return;
    const rows = interval === 0 ? BOARD_HEIGHT : Math.floor(piece.fallProgress / interval);
    piece.fallProgress -= rows * interval;
    this.fall(piece, rows, this.keys.isDown(SOFT_DROP) ? SOFT_DROP_POINTS : 0);
  }

  private shift(piece: FallingPiece, dx: number): boolean {
    const moved = piece.shift(dx);
    if (moved) this.snapshot = null;
    return moved;
  }

  private rotate(piece: FallingPiece, rotation: Rotation): void {
    if (piece.rotate(rotation)) this.snapshot = null;
  }

  private fall(piece: FallingPiece, mostRows: number, pointsPerRow: number): void {
    const rows = piece.fall(mostRows);
    this.score += rows * pointsPerRow;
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
    this.piece = FallingPiece.spawn(this.board.stack, shapesOf(type)[0]!);
    this.snapshot = null;
    if (!this.piece) this.end('block-out');
  }

  private lock(piece: FallingPiece): void {
    const lines = this.place(piece);
    this.piece = null;
    this.holdIsUsed = false;
    this.snapshot = null;

    if (piece.y + piece.shape.bottom >= VISIBLE_HEIGHT) this.end('lock-out');
    else if (this.goal.lines !== null && this.lines >= this.goal.lines) this.end('lines');
    else if (lines === 0 && this.garbage.pending > 0) this.admitGarbage();
    if (this.endReason !== null) return;

    this.spawnAt = this.timeMs + this.options.entryDelay + (lines > 0 ? this.options.clearDelay : 0);
    if (this.spawnAt === this.timeMs) this.spawn(this.takeNext());
  }

  /** Fixes the piece on the board and counts what it earned. Returns the number of lines cleared. */
  private place({ shape, x, y, kick }: FallingPiece): number {
    const spin = spinOf(this.board.stack, shape, x, y, kick);
    const { board, cleared } = this.board.lockShape(shape, x, y);
    const lines = cleared.length;
    const perfect = board.isEmpty;
    const difficult = isDifficult(lines, spin);
    const backToBack = difficult && this.backToBack;
    const clear = { lines, spin, perfect, backToBack, combo: lines > 0 ? this.combo + 1 : 0 };
    const points = pointsFor(clear, this.level);
    const attack = attackFor(clear);

    this.lastLock = { piece: pieceAt(shape, x, y), cleared, spin, perfect, points, backToBack, attack };
    this.onLock?.(this.board, this.lastLock);
    this.board = board;
    this.piecesPlaced++;
    this.score += points;
    this.combo = clear.combo;
    if (lines > 0) {
      this.backToBack = difficult;
      this.attack += attack;
      this.sent += attack - this.garbage.take(attack).length;
      this.lines += lines;
      if (hasLevels(this.options.mode)) {
        this.level = this.options.level + Math.floor(this.lines / LINES_PER_LEVEL);
      }
    }
    return lines;
  }

  private admitGarbage(): void {
    const holes = this.garbage.take(this.options.garbageCap);
    if (this.board.height + holes.length > BOARD_HEIGHT) this.end('top-out');
    this.board = this.board.raise(holes);
  }
}
