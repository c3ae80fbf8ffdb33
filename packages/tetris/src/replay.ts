import { describeValue, GameError } from '@gridgames/core';
import type { Board } from './board';
import type { Goal } from './modes';
import type { ResolvedOptions } from './options';
import type { Playback } from './playback';
import { loadSave } from './save';
import type { Lock, TetrisState } from './state';

const INPUTS_PER_CHECKPOINT = 256;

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
    private readonly checkpoints: readonly Playback[],
  ) {
    this.cursor = checkpoints[0]!.clone();
  }

  /**
   * Reads what `Tetris.toJSON` wrote.
   * @throws GameError 'malformed', 'wrong-game', 'unsupported-version' or 'too-large'
   */
  static fromJSON(data: unknown): Replay {
    const checkpoints: Playback[] = [];
    const { simulation } = loadSave(data, (playback) => {
      if (playback.played % INPUTS_PER_CHECKPOINT === 0) checkpoints.push(playback.clone());
    });
    return new Replay(simulation.options, simulation.goal, simulation.timeMs, checkpoints);
  }

  /** The game at this time, the inputs of that millisecond included. A time outside the game gives its nearer end. */
  at(ms: number): TetrisState {
    if (typeof ms !== 'number' || Number.isNaN(ms)) {
      throw new GameError('invalid-options', `A time must be a number, not ${describeValue(ms)}.`);
    }
    const timeMs = Math.min(Math.max(Math.floor(ms), 0), this.durationMs);
    const checkpoint = this.lastCheckpointBy(timeMs);
    if (this.cursor.simulation.timeMs > timeMs || this.cursor.played < checkpoint.played) {
      this.cursor = checkpoint.clone();
    }
    this.cursor.playTo(timeMs);
    return this.cursor.simulation.state;
  }

  /** Every lock of the game, in order. */
  locks(): ReplayLock[] {
    const locks: ReplayLock[] = [];
    const playback = this.checkpoints[0]!.clone();
    const { simulation } = playback;
    simulation.onLock = (board, lock) => locks.push({ ...lock, board, timeMs: simulation.timeMs });
    playback.playTo(this.durationMs);
    return locks;
  }

  private lastCheckpointBy(timeMs: number): Playback {
    let low = 0;
    let high = this.checkpoints.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.checkpoints[middle]!.simulation.timeMs <= timeMs) low = middle;
      else high = middle - 1;
    }
    return this.checkpoints[low]!;
  }
}
