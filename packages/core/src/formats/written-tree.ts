// A game's moves as PGN and SGF write them, before the rules have seen them.
import { GameError, isGameError, locateError } from '../errors';
import type { GridPosition } from '../grid-position';
import { GameHistory } from '../history';
import type { Mark } from '../move-tree';
import type { Player } from '../player';
import type { MoveOf } from '../position';
import type { Warnings } from './reader';

/** A move as a file has it, and what may follow it, the main line first. */
export interface WrittenNode {
  /** Null at the root, and in a node that has only a comment. */
  readonly move: string | null;
  /** Whose move the file says that it is. */
  readonly player?: Player;
  /** Why it cannot be played, where the file alone shows that. */
  error?: string;
  comment: string;
  mark: Mark | null;
  readonly children: WrittenNode[];
}

/**
 * The moves that one written move stands for: two after a pass that was left out, and none for one to be ignored.
 * `isLast` says that it ends the main line.
 */
export type MoveReader<P extends GridPosition<P>> = (
  position: P,
  written: { readonly move: string; readonly player?: Player },
  isLast: boolean,
) => readonly MoveOf<P>[];

/** A node with no notes, and nothing after it. */
export function writtenNode(move: string | null, player?: Player): WrittenNode {
  return { move, player, comment: '', mark: null, children: [] };
}

export function joinComments(first: string, second: string, between = ' '): string {
  return first && second ? first + between + second : first || second;
}

/** All that a branch says, as words. */
function textOf(branch: WrittenNode): string {
  const words: string[] = [];
  const stack = [branch];
  for (let node = stack.pop(); node; node = stack.pop()) {
    words.push((node.move ?? '') + (node.mark ?? ''), node.comment);
    for (const child of node.children.toReversed()) stack.push(child);
  }
  return words.filter(Boolean).join(' ');
}

function withNotes<P extends GridPosition<P>>(history: GameHistory<P>, comment: string, mark: Mark | null) {
  return history.withComment(joinComments(history.comment, comment)).withMark(mark ?? history.mark);
}

/** Puts a branch that cannot be played in the comment of the move that it stood in for, or else of the last move. */
function withBranchAsComment<P extends GridPosition<P>>(
  history: GameHistory<P>,
  branch: WrittenNode,
): GameHistory<P> {
  return withNotes(history.redo(), `(${textOf(branch)})`, null);
}

/**
 * Plays a tree. An error in the main line is thrown, while a variation that cannot be played, which may be
 * only words in brackets, is kept as a comment. There is a `history` only if the tree has more than moves.
 */
export function playTree<P extends GridPosition<P>>(
  start: P,
  root: WrittenNode,
  readMove: MoveReader<P>,
  { warn }: Warnings,
): { position: P; history?: GameHistory<P> } {
  const mainLine: WrittenNode[] = [];
  for (let node: WrittenNode | undefined = root; node; node = node.children[0]) mainLine.push(node);
  const last = mainLine.findLast((node) => node.move !== null);
  const movesOf = (position: P, node: WrittenNode) => {
    if (node.error) throw new GameError('malformed', node.error);
    return node.move === null
      ? []
      : readMove(position, { move: node.move, player: node.player }, node === last);
  };

  const isAnnotated = mainLine.some((node) => node.comment || node.mark || node.children.length > 1);
  let position = start;
  let history = GameHistory.from(start);
  /** The variations still to play, each with the number of moves that lead to it. */
  const branches: [index: number, node: WrittenNode][] = [];
  const enter = (node: WrittenNode, moves: readonly MoveOf<P>[]) => {
    const after = moves.reduce<GameHistory<P>>((before, move) => before.play(move), history);
    history = withNotes(after, node.comment, moves.length > 0 ? node.mark : null);
    for (const child of node.children.slice(1).reverse()) branches.push([history.index, child]);
  };

  let number = 0;
  for (const node of mainLine) {
    if (node.move !== null) number++;
    try {
      const moves = movesOf(position, node);
      if (isAnnotated) enter(node, moves);
      position = isAnnotated
        ? history.current
        : moves.reduce<P>((before, move) => before.play(move), position);
    } catch (error) {
      throw locateError(error, `move ${number}`);
    }
  }
  if (!isAnnotated) return { position };

  const end = history.index;
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    history = history.goTo(branch[0]);
    for (let node: WrittenNode | undefined = branch[1]; node; node = node.children[0]) {
      try {
        const moves = movesOf(history.current, node);
        // A variation that repeats the last move and goes on does not make the game longer.
        if (moves.length > 0 && history.isMainLine && history.index === end) history = history.endMainLine();
        enter(node, moves);
      } catch (error) {
        if (!isGameError(error)) throw error;
        warn(`A variation is kept only as a comment, from move ${history.index + 1} on: ${error.message}`);
        history = withBranchAsComment(history, node);
        break;
      }
    }
  }
  history = history.mainLine();
  // A variation that goes on from the end is not there to redo.
  if (history.canRedo) history = history.endMainLine();
  return { position: history.current, history };
}

/** What follows a node. `main` is null where the game ended, though variations may go on from there. */
export function branchesOf<P extends GridPosition<P>>(
  at: GameHistory<P>,
): { main: GameHistory<P> | null; others: GameHistory<P>[] } {
  const all = at.variations.map((move) => at.follow(move));
  const hasMain = all.length > 0 && all[0]!.isMainLine === at.isMainLine;
  return { main: hasMain ? all.shift()! : null, others: all };
}

/** Whether a history has any variation, comment or mark. */
export function hasNotes<P extends GridPosition<P>>(history: GameHistory<P>): boolean {
  for (let at: GameHistory<P> | null = history.goTo(0); at; ) {
    const { main, others }: ReturnType<typeof branchesOf<P>> = branchesOf(at);
    if (at.comment || at.mark || others.length > 0) return true;
    at = main;
  }
  return false;
}
