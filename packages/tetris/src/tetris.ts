import { checkChoice, checkInteger, describeValue, GameError } from '@gridgames/core';
import { Checkpoints } from './checkpoints';
import { GARBAGE, InputLog, MAX_GARBAGE, MAX_INPUTS, PRESS, RELEASE, SLIDE } from './input-log';
import { ACTIONS, type Action, keyOf, ROTATE_180 } from './keys';
import type { Goal } from './modes';
import { type ResolvedOptions, resolveOptions, type TetrisOptions } from './options';
import { Playback } from './playback';
import { loadSave, type TetrisSave, writeSave } from './save';
import { Simulation } from './simulation';
import type { TetrisState } from './state';

// Sixty frames of 1000 / 60 ms must make a whole second, though in floating point they may fall just short.
const ROUNDING_SLACK_MS = 1e-6;

/**
 * The running game. It owns no clock, timer or screen: time passes only in {@link advance}.
 * Once the game is over, inputs and time change nothing.
 *
 * ```ts
 * import { Tetris } from '@gridgames/tetris';
 *
 * const game = Tetris.create({ seed: 7, mode: 'sprint' });
 * game.press('left');
 * game.advance(300);
 * game.release('left');
 * game.tap('hard-drop');
 * console.log(game.state.board.toString());
 * ```
 */
export class Tetris {
  private fractionMs = 0;
  private listeners: Set<() => void> | null = null;
  private announced: TetrisState | null = null;
  /** Made by the first undo, so that a game without one pays nothing. */
  private checkpoints: Checkpoints | null = null;

  private constructor(
    private simulation: Simulation,
    private readonly log: InputLog,
    private rewound = false,
  ) {}

  /**
   * A new game, with its first piece in play. `board` and `queue` set up a puzzle.
   * @throws GameError 'invalid-options', or 'too-large' for a queue of over 100,000 pieces.
   */
  static create(options?: TetrisOptions): Tetris {
    return new Tetris(Simulation.start(resolveOptions(options)), new InputLog());
  }

  /**
   * Replays the recorded inputs; play can go on from there. Keys that were down still are: see {@link releaseAll}.
   * @throws GameError 'malformed', 'wrong-game', 'unsupported-version' or 'too-large'
   */
  static fromJSON(data: unknown): Tetris {
    const { simulation, log, rewound } = loadSave(data);
    return new Tetris(simulation, log, rewound);
  }

  /** @internal The game that these inputs make by this time, with every key up. */
  static rewoundTo(options: ResolvedOptions, log: InputLog, timeMs: number): Tetris {
    const playback = new Playback(Simulation.start(options), log);
    playback.playTo(timeMs);
    const game = new Tetris(playback.simulation, log, true);
    game.releaseAll();
    return game;
  }

  /** Immutable, and the same object until something in it changes. */
  get state(): TetrisState {
    return this.simulation.state;
  }

  /** Whole milliseconds played. The clock stops when the game ends. */
  get timeMs(): number {
    return this.simulation.timeMs;
  }

  /** The options with the defaults filled in. Given to {@link create}, they start the same game again. */
  get options(): ResolvedOptions {
    return this.simulation.options;
  }

  /** The lines or the time that finish the game. */
  get goal(): Goal {
    return this.simulation.goal;
  }

  /** Whether a piece was ever undone, or play went on from a replay. Such a game should set no high score. */
  get isRewound(): boolean {
    return this.rewound;
  }

  /** A key goes down. If it is down already nothing happens, so a keyboard's own repeats do no harm. */
  press(action: Action): void {
    this.pressKey(keyOf(action));
    this.notify();
  }

  /** A key comes up. If it is up already nothing happens. */
  release(action: Action): void {
    this.releaseKey(keyOf(action));
    this.notify();
  }

  /** A press and its release. */
  tap(action: Action): void {
    const key = keyOf(action);
    const { simulation } = this;
    if (this.canPress(key)) {
      // Recorded as one input from the start, since bots tap by the million. A game that has ended takes no release.
      simulation.press(key);
      if (simulation.endReason === null) simulation.release(key);
      this.record(simulation.endReason === null ? key : PRESS + key);
    } else {
      this.releaseKey(key);
    }
    this.notify();
  }

  /** Moves the piece as far as it goes, with no time passing: for keyboards that cannot hold a key. One press, for finesse. */
  slide(direction: 'left' | 'right' | 'soft-drop'): void {
    const key = keyOf(checkChoice('A direction', direction, ['left', 'right', 'soft-drop']));
    if (this.simulation.endReason !== null) return;
    this.simulation.slide(key);
    this.record(SLIDE + key);
    this.notify();
  }

  /** Releases every key: for a pause, a lost focus or a loaded game, where the real releases go unseen. */
  releaseAll(): void {
    for (const key of ACTIONS.keys()) this.releaseKey(key);
    this.notify();
  }

  /**
   * Takes back this many locks, or all if there are fewer, and goes to the moment when that piece appeared: its board,
   * hold, queue, score, garbage and time. 0 starts the piece in play again. It works after the end too.
   * Every key comes up, and the later inputs leave the replay. Returns false if there was nothing to take back.
   */
  undo(pieces = 1): boolean {
    const target = Math.max(this.simulation.tally.piecesPlaced - checkInteger('pieces', pieces, 0), 0);
    if (pieces > 0 && this.simulation.tally.piecesPlaced === 0) return false;
    if (!this.checkpoints) {
      this.checkpoints = new Checkpoints();
      this.checkpoints.offer(new Playback(Simulation.start(this.options), this.log));
    }
    const { checkpoints } = this;
    const playback = checkpoints.last(({ simulation }) => simulation.tally.piecesPlaced < target).clone();
    playback.playToPiece(target, (passed) => checkpoints.offer(passed));
    checkpoints.truncate(playback.played);
    this.log.truncate(playback.played);
    this.simulation = playback.simulation;
    this.rewound = true;
    this.releaseAll();
    return true;
  }

  /** Queues an opponent's attack of 0 to 1,000 rows. Recorded in the replay like any input. */
  receiveGarbage(rows: number): void {
    checkInteger('Garbage rows', rows, 0, MAX_GARBAGE);
    if (rows === 0 || this.simulation.endReason !== null) return;
    this.simulation.receiveGarbage(rows);
    this.record(GARBAGE + rows);
    this.notify();
  }

  /** The game runs on whole milliseconds, and a fraction is carried over. How time is sliced changes nothing. */
  advance(ms: number): void {
    if (!Number.isFinite(ms) || ms < 0) {
      throw new GameError(
        'invalid-options',
        `Time must be a finite number from 0 up, not ${describeValue(ms)}.`,
      );
    }
    let whole = Math.floor(ms);
    this.fractionMs += ms - whole;
    if (this.fractionMs >= 1 - ROUNDING_SLACK_MS) {
      this.fractionMs--;
      whole++;
    }
    this.simulation.advanceTo(this.simulation.timeMs + whole);
    this.notify();
  }

  /**
   * Calls the listener after each call that changes {@link state}, until the returned function is called.
   * It is bound to its game, so it fits React: `useSyncExternalStore(game.subscribe, () => game.state)`.
   */
  readonly subscribe = (listener: () => void): (() => void) => {
    if (typeof listener !== 'function') {
      throw new GameError(
        'invalid-options',
        `A listener must be a function, not ${describeValue(listener)}.`,
      );
    }
    // Wrapped, so that one function can hold two subscriptions.
    const subscription = () => listener();
    this.listeners ??= new Set();
    this.listeners.add(subscription);
    this.announced = this.state;
    return () => void this.listeners?.delete(subscription);
  };

  /** The options and every input with its time, for {@link fromJSON} and `Replay.fromJSON`. */
  toJSON(): TetrisSave {
    return writeSave(this.simulation, this.log, this.rewound);
  }

  private canPress(key: number): boolean {
    if (this.simulation.endReason !== null || this.simulation.keys.isDown(key)) return false;
    return key !== ROTATE_180 || this.options.rotation === 'srs+';
  }

  private pressKey(key: number): void {
    if (!this.canPress(key)) return;
    this.simulation.press(key);
    this.record(PRESS + key);
  }

  private releaseKey(key: number): void {
    if (this.simulation.endReason !== null || !this.simulation.keys.isDown(key)) return;
    this.simulation.release(key);
    this.record(RELEASE + key);
  }

  private record(input: number): void {
    this.log.record(this.simulation.timeMs, input);
    // Playing on would make a save that is too large to load.
    if (this.log.length === MAX_INPUTS) this.simulation.end('replay-full');
  }

  /** Not core's `Listeners`, which would hide a listener's error from the caller who made the input. */
  private notify(): void {
    const { listeners } = this;
    if (!listeners?.size || this.announced === this.state) return;
    this.announced = this.state;
    for (const listener of [...listeners]) if (listeners.has(listener)) listener();
  }
}
