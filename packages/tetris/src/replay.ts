import { describeValue, GameError } from '@gridgames/core';
import type { Board } from './board';
import { Checkpoints } from './checkpoints';
import type { InputLog } from './input-log';
import type { Goal } from './modes';
import type { ResolvedOptions } from './options';
import type { Playback } from './playback';
import { loadSave } from './save';
import type { Lock, TetrisState } from './state';
import { Tetris } from './tetris';

/** One lock of a replay. */
export interface ReplayLock extends Lock {
  readonly timeMs: number;
  /** The board that the piece locked on. */
  readonly board: Board;
}

/**
 * A saved game, to watch and seek through. A seek takes about the same time however long the game is.
 *
 * ```ts
 * import { Replay, Tetris } from '@gridgames/tetris';
 *
 * const game = Tetris.create({ seed: 1 });
 * game.advance(60_000);
 * const replay = Replay.fromJSON(game.toJSON());
 * console.log(replay.at(replay.durationMs / 2).piecesPlaced); // 1
 * ```
 */
export class Replay {
  // Where the last seek ended, so that watching plays each input once.
  private cursor: Playback;

  private constructor(
    /** The game's options, with the defaults filled in. */
    readonly options: ResolvedOptions,
    /** What would finish the game. */
    readonly goal: Goal,
    /** The game's time when it was saved. */
    readonly durationMs: number,
    private readonly log: InputLog,
    private readonly checkpoints: Checkpoints,
  ) {
    this.cursor = this.fromStart();
  }

  /**
   * Reads what `Tetris.toJSON` wrote.
   * @throws GameError 'malformed', 'wrong-game', 'unsupported-version' or 'too-large'
   */
  static fromJSON(data: unknown): Replay {
    const checkpoints = new Checkpoints();
    const { simulation, log } = loadSave(data, (playback) => checkpoints.offer(playback));
    return new Replay(simulation.options, simulation.goal, simulation.timeMs, log, checkpoints);
  }

  /** The game at this time, the inputs of that millisecond included. A time outside the game gives its nearer end. */
  at(ms: number): TetrisState {
    if (typeof ms !== 'number' || Number.isNaN(ms)) {
      throw new GameError('invalid-options', `A time must be a number, not ${describeValue(ms)}.`);
    }
    const timeMs = Math.min(Math.max(Math.floor(ms), 0), this.durationMs);
    const checkpoint = this.checkpoints.last(({ simulation }) => simulation.timeMs <= timeMs);
    if (this.cursor.simulation.timeMs > timeMs || this.cursor.played < checkpoint.played) {
      this.cursor = checkpoint.clone();
    }
    this.cursor.playTo(timeMs);
    return this.cursor.simulation.state;
  }

  /** A game that goes on from this time, with every key up. It counts as rewound, and the replay stays as it is. */
  playFrom(ms: number): Tetris {
    this.at(ms);
    return Tetris.rewoundTo(this.options, this.log.slice(this.cursor.played), this.cursor.simulation.timeMs);
  }

  /** Every lock of the game, in order. */
  locks(): ReplayLock[] {
    const locks: ReplayLock[] = [];
    const playback = this.fromStart();
    const { simulation } = playback;
    simulation.onLock = (board, lock) => locks.push({ ...lock, board, timeMs: simulation.timeMs });
    playback.playTo(this.durationMs);
    return locks;
  }

  private fromStart(): Playback {
    return this.checkpoints.last(() => false).clone();
  }
}
