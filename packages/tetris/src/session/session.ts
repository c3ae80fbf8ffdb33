import { checkChoice, checkObject, GameError, Listeners } from '@gridgames/core';
import type { BotPlayer } from '../engine/bot-player';
import type { Replay } from '../replay';
import type { TetrisSave } from '../save';
import { Tetris } from '../tetris';
import { linkGames, type VersusResult, versusResult } from '../versus';
import { type HighScore, highScoreOf } from './high-scores';
import { type Hint, Hints } from './hints';
import { checkSpeed, optionsOf, type TetrisPlan } from './plan';

/** A session as plain JSON data. */
export interface TetrisRecord {
  readonly save: TetrisSave;
  /** The computer's side of a versus game, and its pieces a second. */
  readonly rival: { readonly save: TetrisSave; readonly speed: number } | null;
  /** Whether the computer gave advice, or played in the player's place. */
  readonly assisted: boolean;
  /** Whether the player gave it up for a new game. */
  readonly abandoned: boolean;
  readonly practice?: true;
}

function checkFlag(name: string, value: unknown): boolean {
  return checkChoice(name, value, [true, false], 'malformed');
}

/**
 * A game as an app runs it: alone, in practice, or with the computer as a rival or in the player's place.
 * Like a `Tetris`, it owns no clock: call {@link advance} on every frame,
 * and give the player's keys to {@link game}.
 */
export class TetrisSession {
  /** Why the computer cannot play or advise, fit to show. {@link retry} clears it. */
  failure: string | null = null;
  private isAssisted = false;
  private isAbandoned = false;
  private isDisposed = false;
  private computer: Promise<BotPlayer> | null = null;
  private readonly hints: Hints;
  private readonly listeners = new Listeners();

  private constructor(
    /** What would start such a game again. */
    readonly plan: TetrisPlan,
    /** The player's game; or the computer's, if it plays alone. */
    readonly game: Tetris,
    /** The computer's game, in versus. */
    readonly rival: Tetris | null,
  ) {
    this.hints = new Hints(
      game,
      () => this.notify(),
      (error) => this.fail(error),
    );
    if (rival) linkGames(game, rival);
    for (const each of [game, rival]) each?.subscribe(() => this.notify());
  }

  /** @throws GameError 'invalid-options' */
  static create(plan: TetrisPlan = {}): TetrisSession {
    const game = Tetris.create(optionsOf(plan));
    const rival = plan.computer?.role === 'versus' ? Tetris.create(game.options) : null;
    const session = new TetrisSession(plan, game, rival);
    session.isAssisted = session.isWatched;
    return session;
  }

  /**
   * Opens what {@link toJSON} wrote, with every key up. Other fields are ignored, so a record can share an object.
   * @throws GameError as `Tetris.fromJSON` does.
   */
  static fromJSON(data: unknown): TetrisSession {
    const record = checkObject('A record', data, 'malformed');
    const game = Tetris.fromJSON(record.save);
    const rival = record.rival === null ? null : checkObject('rival', record.rival, 'malformed');
    const plan: TetrisPlan = {
      options: { ...game.options, seed: undefined },
      ...(rival && { computer: { role: 'versus', speed: checkSpeed(rival.speed, 'malformed') } }),
      practice: checkFlag('practice', record.practice ?? false) && !rival,
    };
    game.releaseAll();
    const session = new TetrisSession(plan, game, rival && Tetris.fromJSON(rival.save));
    session.isAssisted = checkFlag('assisted', record.assisted);
    session.isAbandoned = checkFlag('abandoned', record.abandoned);
    return session;
  }

  /** Practice from a moment of a replay, under that game's own rules. */
  static fromReplay(replay: Replay, ms: number): TetrisSession {
    return new TetrisSession({ options: replay.options, practice: true }, replay.playFrom(ms), null);
  }

  /** Whether the computer plays alone. */
  get isWatched(): boolean {
    return this.plan.computer?.role === 'watch';
  }

  /** Null unless this is a versus game that one side has lost. */
  get result(): VersusResult | null {
    return this.rival && versusResult(this.game, this.rival);
  }

  /** Whether it has ended, on either board, or was abandoned. */
  get isOver(): boolean {
    return this.isAbandoned || this.game.state.status !== 'playing' || this.result !== null;
  }

  /** Null until it is over; and for practice, versus, a puzzle, an unfinished race or a game with any help. */
  get highScore(): HighScore | null {
    return this.isOver && !this.isAssisted && !this.rival && !this.plan.practice
      ? highScoreOf(this.game)
      : null;
  }

  /** What {@link suggest} or {@link showPerfectClear} has to show now. */
  get hint(): Hint | null {
    return this.hints.current;
  }

  /** Whether {@link showPerfectClear} is on. */
  get showsPerfectClear(): boolean {
    return this.hints.showsPerfectClear;
  }

  /** Passes time on both boards, and lets the computer make the inputs that are due. */
  advance(ms: number): void {
    if (!this.isOver) this.game.advance(ms);
    if (!this.isOver) this.rival?.advance(ms);
    this.idle();
  }

  /** Resolves once the computer has made the inputs that are due. A simulation that waits plays the same game every time. */
  async idle(): Promise<void> {
    const { computer } = this.plan;
    if (!computer || this.failure || this.isDisposed || this.isOver) return;
    try {
      this.computer ??= import('../engine/index').then(({ BotPlayer }) =>
        BotPlayer.create(this.rival ?? this.game, { piecesPerSecond: computer.speed }),
      );
      await (await this.computer).update();
    } catch (error) {
      this.computer = null;
      this.fail(error);
    }
  }

  /** Asks the bot where the piece should go; the answer comes as {@link hint}. The game then sets no high score. */
  suggest(): void {
    this.isAssisted = true;
    this.hints.suggest();
    this.notify();
  }

  /** While it is on, {@link hint} has a perfect clear with the pieces in sight. The game then sets no high score. */
  showPerfectClear(isOn: boolean): void {
    this.isAssisted ||= isOn;
    this.hints.showPerfectClear(isOn);
    this.notify();
  }

  /**
   * Takes back the last piece; or starts the first one again.
   * @throws GameError 'invalid-options' outside practice.
   */
  undo(): void {
    if (!this.plan.practice) throw new GameError('invalid-options', 'Only practice has undo.');
    this.hints.stop();
    this.game.undo(Math.min(this.game.state.piecesPlaced, 1));
  }

  /** Ends a game that is given up for another. One that is over stays as it is. */
  abandon(): void {
    this.isAbandoned ||= !this.isOver;
    this.notify();
  }

  /** Lets the computer try again after a {@link failure}. */
  retry(): void {
    this.failure = null;
    this.notify();
  }

  /** Calls the listener when either game, the hint or the failure changes, until the returned function is called. */
  readonly subscribe = this.listeners.subscribe;

  /** For {@link fromJSON}. */
  toJSON(): TetrisRecord {
    return {
      save: this.game.toJSON(),
      rival: this.rival && { save: this.rival.toJSON(), speed: this.plan.computer!.speed },
      assisted: this.isAssisted,
      abandoned: this.isAbandoned,
      ...(this.plan.practice && { practice: true }),
    };
  }

  /** Stops the computer, and any search. */
  dispose(): void {
    this.isDisposed = true;
    this.hints.showPerfectClear(false);
    this.stopComputer();
  }

  private stopComputer(): void {
    // If it fails to load, `idle` says so.
    this.computer?.then(
      (player) => player.stop(),
      () => {},
    );
  }

  private fail(error: unknown): void {
    this.failure = `The computer has stopped: ${(error as Error).message}`;
    this.notify();
  }

  private notify(): void {
    if (this.isOver) this.stopComputer();
    this.hints.update();
    this.listeners.notify();
  }
}
