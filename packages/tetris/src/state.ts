import type { Board } from './board';
import type { Footing } from './falling-piece';
import type { Finesse } from './finesse';
import type { Piece, PieceType } from './pieces';
import type { Rules } from './rules';
import type { Spin } from './spin';

/** What a piece did when it locked. */
export interface Lock {
  /** Where it locked, before any row vanished. */
  readonly piece: Piece;
  /** The y of each full row, lowest first. */
  readonly cleared: readonly number[];
  readonly spin: Spin;
  /** Whether it left the board empty. */
  readonly perfect: boolean;
  /** With every bonus and the level, but without the points for dropping. */
  readonly points: number;
  /** Whether it earned the back-to-back bonus. */
  readonly backToBack: boolean;
  /** Rows of attack, before any cancelled garbage. */
  readonly attack: number;
}

/** Whether a game goes on, has reached its end, or is lost. */
export type Status = 'playing' | 'finished' | 'topped-out';

/**
 * Why a game ended.
 *
 * Finished: `lines` (the goal's lines are cleared), `time` (its time is up), `replay-full` (ten million inputs, or a century).
 * Lost: `block-out` (a new piece had no room), `lock-out` (a piece locked wholly out of view),
 * `top-out` (garbage pushed a cell through the ceiling).
 */
export type EndReason = 'lines' | 'time' | 'replay-full' | 'block-out' | 'lock-out' | 'top-out';

/** A game at one moment. The clock is not part of it: see `Tetris.timeMs`. */
export interface TetrisState {
  /** The locked cells, without the falling piece. */
  readonly board: Board;
  /** The falling piece; null during an entry or clear delay, and once the game is over. */
  readonly piece: Piece | null;
  /** Where a hard drop would put it. */
  readonly ghost: Piece | null;
  /** How near it is to the limit on moves, and whether it last turned. Null when `piece` is. */
  readonly footing: Footing | null;
  readonly hold: PieceType | null;
  /** Whether there is a falling piece and hold is unused since the last lock. */
  readonly canHold: boolean;
  /** The next pieces: five, unless `previews` says otherwise. */
  readonly next: readonly PieceType[];
  /** The pieces left in the bag after `next`, sorted, so not in the order that they will come. All seven where a new bag starts. */
  readonly bag: readonly PieceType[];
  readonly score: number;
  readonly lines: number;
  /** Cleared lines that were garbage. Only these count in cheese. */
  readonly garbageCleared: number;
  readonly level: number;
  readonly piecesPlaced: number;
  /** Clears in a row so far. */
  readonly combo: number;
  /** Whether the last clear was a difficult one, so that another would earn the bonus. */
  readonly backToBack: boolean;
  /** The same object until the next lock. */
  readonly lastLock: Lock | null;
  /** Rows of attack made so far. */
  readonly attack: number;
  /** Rows of attack that reached the opponent, and did not just cancel garbage. */
  readonly sent: number;
  /** Rows of garbage that wait to enter. */
  readonly pendingGarbage: number;
  /** The same object until the next fault. */
  readonly finesse: Finesse;
  /** The game's rules, which a bot that is given this state follows. */
  readonly rules: Rules;
  readonly status: Status;
  /** Null while the game goes on. */
  readonly endReason: EndReason | null;
}

export function statusAfter(reason: EndReason | null): Status {
  if (reason === null) return 'playing';
  return reason === 'lines' || reason === 'time' || reason === 'replay-full' ? 'finished' : 'topped-out';
}
