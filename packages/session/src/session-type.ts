import type { AnyPosition, GridPosition, Mark, MoveOf, Player, Swap2Choice } from '@gridgames/core';
import type { SavedSession } from './record';
import type { GameSetup } from './setup';
import type { SessionState } from './state';

/**
 * A game in progress, with its bots, clocks and searches. Its methods are bound, so they can be handed on as they are.
 * A command that returns a boolean says whether it had anything to do.
 */
export interface Session<P extends GridPosition<P> = AnyPosition> {
  /** Immutable, and the same object until something changes. */
  readonly state: SessionState<P>;
  /** Calls the listener after every change, once the store has been handed it. Returns the way to stop. */
  subscribe(listener: () => void): () => void;

  /**
   * A person's move in the position on show. The session passes for a stuck player, and moves for the computer.
   * Played from an earlier position, it starts a variation, which becomes the main line unless the game has ended.
   * @param player Who asks, for a server that must keep each client to its own turn.
   * @throws GameError 'not-your-turn', 'game-over', or whatever the rules refuse.
   */
  play(move: MoveOf<P>, player?: Player): void;
  /**
   * A person's answer in a Swap2 opening: one of `state.opening.choices`. It is final. Whoever has black is player 1 afterwards.
   * @throws GameError 'not-your-turn', or 'forbidden' if there is no such choice to make.
   */
  choose(choice: Swap2Choice, player?: Player): void;
  /** Takes back the last choice that a person made, and what followed it. The moves stay in the tree. */
  undo(): boolean;
  /** On to the next choice that a person made, or to the last move. */
  redo(): boolean;
  /** Lets the game go on from the position on show, where the next move is the computer's or a pass. */
  playOn(): boolean;
  /** Ends the main line at the position on show. Unless told who, it is the player to move, or the computer's opponent. */
  resign(player?: Player): boolean;
  /** Sets the comment or the mark on the move that led to the position on show. */
  annotate(notes: { comment?: string; mark?: Mark | null }): boolean;
  /** On an analysis board, makes the way to the position on show the main line. */
  promote(): boolean;
  /** On an analysis board, deletes the move that led to the position on show, and all that follows it. */
  deleteMove(): boolean;

  /**
   * Only looks: at the position after so many moves of the line on show, or the nearest that there is; or after these moves
   * from the start, which must be in the tree. The computer waits meanwhile, and nothing is stored.
   */
  goTo(place: number | readonly MoveOf<P>[]): boolean;
  /** Looks at the next line through the tree, or the one before, from the move where it differs. */
  switchLine(step: 1 | -1): boolean;
  /** Stops looking around: back to where the game stands, or to its end if it has ended. */
  returnToGame(): boolean;

  /** Once the game has ended, begins the next, which the other player starts. After a decided match it begins another. */
  nextGame(): boolean;
  /**
   * Begins a new game and a new score, with these changes to the set-up. It is the only way to change who plays.
   * The game on the board stays as it is, in the store and in `state.pastGames`.
   */
  newGame(changes?: GameSetup<P>): void;

  /** Asks the engine for a move, which arrives as `state.hint`. */
  hint(): boolean;
  /** Turns `state.analysis` on or off. It follows the position on show. A game with no engine has none. */
  setAnalysis(isOn: boolean): boolean;
  /** Starts to fill in `state.review`, or with false drops it. A game with no engine has none. */
  review(isOn?: boolean): boolean;
  /** Tries again whatever is in `state.failures`. */
  retry(): void;

  /** Stops the clocks and the computer, until `resume` or the next move. */
  pause(): boolean;
  /** Ends a pause. */
  resume(): boolean;
  /** Lets the computer move as soon as it has decided, whatever `botDelayMs` is. */
  skipPause(): void;
  /** A player's time at this moment; Infinity without clocks. */
  timeLeftMs(player: Player): number;

  /** Settles once the computer and the store have nothing left to do. It never rejects: a failure is in the state. */
  idle(): Promise<void>;
  /** The game on the board, for `loadSession`. */
  toJSON(): SavedSession;
  /** Stops the computer and the clocks for good, and stores the time that is left. */
  dispose(): void;
}
