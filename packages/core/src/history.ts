import { checkChoice, checkInteger, checkIsPosition } from './checks';
import { describeValue, GameError, locateError } from './errors';
import type { Player } from './player';
import type { MoveOf, Position } from './position';
import { type Stack, stackToArray } from './stack';

/** A move, and the position on its far side from the present. */
interface Step<P extends Position<P>> {
  readonly move: MoveOf<P>;
  readonly position: P;
}

// Kept beside the histories rather than in them, so that one which a state library has frozen still works.
const movesByHistory = /* @__PURE__ */ new WeakMap<object, readonly unknown[]>();

/**
 * Immutable undo, redo and replay, for any game. A step costs the same however long the game is.
 *
 * @example
 * ```ts
 * import { ConnectFour, GameHistory } from '@gridgames/connect-four';
 *
 * const history = GameHistory.from(ConnectFour.create()).play(3).play(4).undo();
 * console.log(history.current.toNotation()); // 4
 * console.log(history.redo().current.toNotation()); // 45
 * ```
 */
export class GameHistory<P extends Position<P>> {
  private constructor(
    /** The position on show. */
    readonly current: P,
    /** How many moves led to {@link current}. */
    readonly index: number,
    private readonly past: Stack<Step<P>>,
    private readonly future: Stack<Step<P>>,
  ) {}

  /** A history at the end of these moves. For a game in progress, pass `game.start` and `game.moves()`. */
  static from<P extends Position<P>>(start: P, moves: Iterable<MoveOf<P>> = []): GameHistory<P> {
    checkIsPosition('start', start);
    if (typeof moves !== 'object' || !moves?.[Symbol.iterator]) {
      throw new GameError('invalid-options', `moves must be a list, not ${describeValue(moves)}.`);
    }
    let history = new GameHistory(start, 0, null, null);
    for (const move of moves) {
      try {
        history = history.play(move);
      } catch (error) {
        throw locateError(error, `Move ${history.index + 1}`);
      }
    }
    return history;
  }

  /** Every move, those that can be redone included. */
  get moves(): readonly MoveOf<P>[] {
    let moves = movesByHistory.get(this);
    if (!moves) {
      const steps = stackToArray(this.past).reverse().concat(stackToArray(this.future));
      moves = Object.freeze(steps.map((step) => step.move));
      movesByHistory.set(this, moves);
    }
    return moves;
  }

  /** Whether any move led to {@link current}. */
  get canUndo(): boolean {
    return this.past !== null;
  }

  /** Whether any undone move is left. */
  get canRedo(): boolean {
    return this.future !== null;
  }

  /** Plays on from {@link current}, dropping the moves that were undone. */
  play(move: MoveOf<P>): GameHistory<P> {
    const past = { top: { move, position: this.current }, below: this.past };
    return new GameHistory(this.current.play(move), this.index + 1, past, null);
  }

  /**
   * One move back. With a player: back to their last real decision, past bot replies and forced passes
   * (a `'pass'` that was the only legal move). With nothing to take back, returns this history.
   */
  undo(player?: Player): GameHistory<P> {
    if (player === undefined) return this.back();
    checkChoice('The player', player, [1, 2]);
    for (let history: GameHistory<P> = this; history.past; ) {
      const { move, position } = history.past.top;
      history = history.back();
      const wasForcedPass = move === 'pass' && position.legalMoves().length === 1;
      if (position.turn === player && !wasForcedPass) return history;
    }
    return this;
  }

  /** One move forward. With nothing to redo, returns this history. */
  redo(): GameHistory<P> {
    if (!this.future) return this;
    const { move, position } = this.future.top;
    const past = { top: { move, position: this.current }, below: this.past };
    return new GameHistory(position, this.index + 1, past, this.future.below);
  }

  /** The position after `index` moves, from 0 to the length of {@link moves}. No move is dropped. */
  goTo(index: number): GameHistory<P> {
    let history: GameHistory<P> = this;
    if (Number.isInteger(index)) {
      while (history.index > index && history.past) history = history.back();
      while (history.index < index && history.future) history = history.redo();
    }
    if (history.index !== index) checkInteger('index', index, 0, this.moves.length);
    return history;
  }

  private back(): GameHistory<P> {
    if (!this.past) return this;
    const { move, position } = this.past.top;
    const future = { top: { move, position: this.current }, below: this.future };
    return new GameHistory(position, this.index - 1, this.past.below, future);
  }
}
