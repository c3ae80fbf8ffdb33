// Moves have one numbering everywhere: each side's move counts, a pass too, from 1.
import type { AnyPosition, GameDefinition, Mark } from '@gridgames/core';
import type { History } from './state';

/** The marks that a move can have, from the best to the worst. */
export const MARKS = [
  { value: '!!', label: 'Brilliant' },
  { value: '!', label: 'Good' },
  { value: '!?', label: 'Interesting' },
  { value: '?!', label: 'Dubious' },
  { value: '?', label: 'Mistake' },
  { value: '??', label: 'Blunder' },
] as const;

/** One move of a tree. */
export interface ListedMove {
  /** The moves from the start to here, as `session.goTo` takes them. */
  readonly path: readonly unknown[];
  readonly number: number;
  /** In the game's notation. */
  readonly text: string;
  readonly mark: Mark | null;
  readonly comment: string;
  /** 0 on the main line, 1 in a variation of it, and so on. */
  readonly depth: number;
  /** Whether it is the first move of a variation, or the first after one. */
  readonly startsLine: boolean;
  /** Whether it led to the position on show. */
  readonly isCurrent: boolean;
}

/** A move as a sentence names it: "d3", or "column 4". */
export function moveName(game: GameDefinition, position: AnyPosition, move: unknown): string {
  return `${game.moveKind === 'column' ? 'column ' : ''}${position.formatMove(move)}`;
}

/** Moves from a position, each with its number: "15. d3  16. c5". */
export function lineText(position: AnyPosition, moves: readonly unknown[]): string {
  const first = position.moves().length + 1;
  return moves.map((move, index) => `${first + index}. ${position.formatMove(move)}`).join('  ');
}

/** Every move of a tree, in the order of a book: a move, the variations that could replace it, and then what follows it. */
export function moveList(history: History): ListedMove[] {
  const listed: ListedMove[] = [];
  const add = (place: History, depth: number, startsLine: boolean) => {
    const { current, lastMove, index, mark, comment } = place;
    listed.push({
      get path() {
        return place.moves.slice(0, index);
      },
      number: index,
      text: current.formatMove(lastMove),
      mark,
      comment,
      depth,
      startsLine,
      isCurrent: current === history.current,
    });
  };
  function addLine(from: History, depth: number): void {
    for (let place = from, isResumed = false; place.variations.length > 0; ) {
      const [first, ...others] = place.variations.map((move) => place.follow(move));
      // After a resignation the main line stops, and even the first move from there is a variation.
      const goesOn = first!.isMainLine === place.isMainLine;
      if (goesOn) add(first!, depth, isResumed);
      for (const other of goesOn ? others : [first!, ...others]) {
        add(other, depth + 1, true);
        addLine(other, depth + 1);
      }
      if (!goesOn) return;
      isResumed = others.length > 0;
      place = first!;
    }
  }
  addLine(history.goTo(0), 0);
  return listed;
}
