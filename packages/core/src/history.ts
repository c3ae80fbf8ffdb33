import { checkChoice, checkInteger, checkIsPosition } from './checks';
import { describeValue, GameError, locateError } from './errors';
import {
  childOf,
  childrenOf,
  isMainChild,
  leaf,
  MARKS,
  type Mark,
  type TreeNode,
  withChild,
  withoutChild,
} from './move-tree';
import type { Player } from './player';
import type { MoveOf, Position } from './position';
import { readSavedHistory, type SavedHistory, saveHistory } from './saved-history';
import { type Stack, stackToArray } from './stack';

type Node<P extends Position<P>> = TreeNode<P, MoveOf<P>>;

/** A node on the way to the current one. A change below it is written into it only on the way back up: a zipper. */
interface Ancestor<P extends Position<P>> {
  readonly node: Node<P>;
  /** Whether the move taken from here, and every one before it, is on the main line. */
  readonly isMainLine: boolean;
}

// Kept beside the histories rather than in them, so that one which a state library has frozen still works.
const movesByHistory = /* @__PURE__ */ new WeakMap<object, readonly unknown[]>();

/**
 * An immutable tree of moves for any game, with comments and marks, and a place in it.
 * One line through the tree is on show: `moves`, `index`, `undo`, `redo` and `goTo` work along that line.
 * A step costs the same however long the game is.
 *
 * @example
 * ```ts
 * import { ConnectFour, GameHistory } from '@gridgames/connect-four';
 *
 * const history = GameHistory.from(ConnectFour.create()).play(3).play(4).undo();
 * console.log(history.current.toNotation()); // 4
 * console.log(history.redo().current.toNotation()); // 45
 *
 * const tree = history.play(2).withComment('Also good');
 * console.log(tree.undo().variations); // [ 4, 2 ]
 * console.log(tree.mainLine().current.toNotation()); // 45
 * ```
 */
export class GameHistory<P extends Position<P>> {
  /** The position on show. */
  readonly current: P;

  private constructor(
    private readonly node: Node<P>,
    /** How many moves led to {@link current}. */
    readonly index: number,
    private readonly ancestors: Stack<Ancestor<P>>,
    /** The line on show goes on with these moves, */
    private readonly undone: Stack<MoveOf<P>>,
    /** and then, if so, with the main continuation. */
    private readonly continues: boolean,
  ) {
    this.current = node.position;
  }

  /** A history at the end of these moves. For a game in progress, pass `game.start` and `game.moves()`. */
  static from<P extends Position<P>>(start: P, moves: Iterable<MoveOf<P>> = []): GameHistory<P> {
    checkIsPosition('start', start);
    if (typeof moves !== 'object' || !moves?.[Symbol.iterator]) {
      throw new GameError('invalid-options', `moves must be a list, not ${describeValue(moves)}.`);
    }
    let history = new GameHistory<P>(leaf(null, start, 0), 0, null, null, false);
    for (const move of moves) {
      try {
        history = history.play(move);
      } catch (error) {
        throw locateError(error, `Move ${history.index + 1}`);
      }
    }
    return history;
  }

  /** A history from what {@link toJSON} gave. `rules`, such as `Othello`, loads the start; every move is checked. */
  static fromJSON<P extends Position<P>>(
    rules: { fromJSON(data: unknown): P },
    data: unknown,
  ): GameHistory<P> {
    if (typeof rules?.fromJSON !== 'function') {
      throw new GameError('invalid-options', `rules must be a game, not ${describeValue(rules)}.`);
    }
    const save = readSavedHistory(data);
    let history = GameHistory.from(rules.fromJSON(save.start)).withComment((save.comment ?? '') as string);
    if (save.last) history = history.endMainLine();
    let line: readonly MoveOf<P>[] = [];
    for (const [place, { move, index = history.index, comment, mark, last }] of save.nodes.entries()) {
      try {
        history = history.goTo(checkInteger('index', index, 0, history.index, 'malformed')).play(move);
        if (comment !== undefined) history = history.withComment(comment as string);
        if (mark !== undefined) history = history.withMark(mark as Mark);
        if (last) history = history.withNode({ ...history.node, isLast: true });
      } catch (error) {
        throw locateError(error, `Node ${place + 1}`);
      }
      if (place + 1 === save.end) line = history.moves;
    }
    const start = new GameHistory(history.goTo(0).node, 0, null, null, false);
    return line
      .reduce<GameHistory<P>>((before, move) => before.play(move), start)
      .goTo(checkInteger("The save's index", save.index, 0, line.length, 'malformed'));
  }

  /** Every move of the line on show, those that can be redone included. */
  get moves(): readonly MoveOf<P>[] {
    let moves = movesByHistory.get(this);
    if (!moves) {
      let end: GameHistory<P> = this;
      while (end.canRedo) end = end.redo();
      const nodes = [end.node, ...stackToArray(end.ancestors).map(({ node }) => node)].reverse();
      moves = Object.freeze(nodes.slice(1).map((node) => node.move));
      movesByHistory.set(this, moves);
    }
    return moves;
  }

  /** The move that led to {@link current}; null at the start. */
  get lastMove(): MoveOf<P> | null {
    return this.node.move;
  }

  /** Every move that has been tried from {@link current}, the main one first. */
  get variations(): readonly MoveOf<P>[] {
    return childrenOf(this.node).map((child) => child.move);
  }

  /** Whether the way to {@link current} takes the first variation at every fork. */
  get isMainLine(): boolean {
    return this.ancestors?.top.isMainLine ?? true;
  }

  /** The comment on the move that led here, or at the start on the game; empty if there is none. */
  get comment(): string {
    return this.node.comment;
  }

  /** The mark on the move that led here, if any. */
  get mark(): Mark | null {
    return this.node.mark;
  }

  /** Whether any move led to {@link current}. */
  get canUndo(): boolean {
    return this.ancestors !== null;
  }

  /** Whether the line on show goes on from {@link current}. */
  get canRedo(): boolean {
    return this.undone !== null || (this.continues && this.next !== null);
  }

  /**
   * Plays on from {@link current}, and ends the line on show there. Moves that were undone stay in the tree.
   * A new move becomes the last variation; one that was tried before keeps its place, notes and continuations.
   */
  play(move: MoveOf<P>): GameHistory<P> {
    const child = childOf(this.node, move) ?? leaf(move, this.current.play(move), this.node.nextRank);
    return this.descend(child, null, false);
  }

  /** Takes one of the {@link variations}, with its main continuation there to redo. */
  follow(move: MoveOf<P>): GameHistory<P> {
    const child = childOf(this.node, move);
    if (child) return this.descend(child, null, true);
    throw new GameError('invalid-options', `No variation here starts with ${describeValue(move)}.`);
  }

  /**
   * Takes back one move. Given a player, it goes back to that player's last decision, past the other's replies and forced passes
   * (a `'pass'` that was the only legal move). With nothing to take back, returns this history.
   */
  undo(player?: Player): GameHistory<P> {
    if (player === undefined) return this.back();
    checkChoice('The player', player, [1, 2]);
    for (let history: GameHistory<P> = this; history.canUndo; ) {
      const move = history.lastMove;
      history = history.back();
      const wasForcedPass = move === 'pass' && history.current.legalMoves().length === 1;
      if (history.current.turn === player && !wasForcedPass) return history;
    }
    return this;
  }

  /** Plays the next move of the line on show again. With nothing to redo, returns this history. */
  redo(): GameHistory<P> {
    const { node, next, undone, continues } = this;
    if (undone) return this.descend(childOf(node, undone.top)!, undone.below, continues);
    return continues && next ? this.descend(next, null, true) : this;
  }

  /** The position after `index` moves, from 0 to the length of {@link moves}. No move is dropped. */
  goTo(index: number): GameHistory<P> {
    let history: GameHistory<P> = this;
    if (Number.isInteger(index)) {
      while (history.index > index && history.canUndo) history = history.back();
      while (history.index < index && history.canRedo) history = history.redo();
    }
    if (history.index !== index) checkInteger('index', index, 0, this.moves.length);
    return history;
  }

  /** Goes to the end of the main line, which takes the first variation at every fork. */
  mainLine(): GameHistory<P> {
    let history: GameHistory<P> = this;
    while (!history.isMainLine) history = history.back();
    while (history.next) history = history.descend(history.next, null, false);
    return history;
  }

  /** Makes the way to {@link current} the main line. The other variations keep their order. */
  promote(): GameHistory<P> {
    let history: GameHistory<P> = this;
    while (!history.isMainLine) {
      const { node } = history;
      const mainRank = history.ancestors!.top.node.main?.rank ?? 0;
      history = history.withNode({ ...node, rank: mainRank - 1 }).back();
      history = history.withNode({ ...history.node, isLast: false });
    }
    return history.goTo(this.index);
  }

  /**
   * Makes the way to {@link current} the main line, and stops it here, as a resignation does.
   * The moves that follow stay as variations, until one of them is promoted.
   */
  endMainLine(): GameHistory<P> {
    const { node, index, ancestors } = this.promote();
    return new GameHistory({ ...node, isLast: true }, index, ancestors, null, false);
  }

  /**
   * Deletes the move that led here, and all that follows it. The result is at the position before, with the main
   * continuation that is left there to redo. At the start, returns this history.
   */
  remove(): GameHistory<P> {
    if (!this.ancestors) return this;
    const { top, below } = this.ancestors;
    return new GameHistory(withoutChild(top.node, this.node), this.index - 1, below, null, true);
  }

  /** Replaces the {@link comment}. Empty text removes it. */
  withComment(text: string): GameHistory<P> {
    if (typeof text !== 'string') {
      throw new GameError('malformed', `A comment must be text, not ${describeValue(text)}.`);
    }
    return text === this.comment ? this : this.withNode({ ...this.node, comment: text });
  }

  /** Replaces the {@link mark}. Null removes it. */
  withMark(mark: Mark | null): GameHistory<P> {
    if (mark === this.mark) return this;
    checkChoice('A mark', mark, [...MARKS, null], 'malformed');
    if (!this.canUndo) throw new GameError('invalid-options', 'At the start there is no move to mark.');
    return this.withNode({ ...this.node, mark });
  }

  /** The whole tree, the line on show and the place in it, as plain JSON. */
  toJSON(): SavedHistory<MoveOf<P>> {
    return saveHistory(this.goTo(0).node, this.moves, this.index);
  }

  private get next(): Node<P> | null {
    return this.node.isLast ? null : this.node.main;
  }

  private withNode(node: Node<P>): GameHistory<P> {
    return new GameHistory(node, this.index, this.ancestors, this.undone, this.continues);
  }

  private descend(child: Node<P>, undone: Stack<MoveOf<P>>, continues: boolean): GameHistory<P> {
    const { node } = this;
    const top = { node, isMainLine: this.isMainLine && !node.isLast && isMainChild(node, child) };
    return new GameHistory(child, this.index + 1, { top, below: this.ancestors }, undone, continues);
  }

  private back(): GameHistory<P> {
    if (!this.ancestors) return this;
    const { top, below } = this.ancestors;
    const undone = { top: this.node.move, below: this.undone };
    return new GameHistory(withChild(top.node, this.node), this.index - 1, below, undone, this.continues);
  }
}
