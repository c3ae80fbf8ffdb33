import { BOOK } from '../../generated/book';
import { BOOK_DISCS, bookIndex } from './book-index';
import { readScore } from './book-text';
import { type EncodedPosition, isStandard, openColumns } from './encoding';
import { type RootMove, solvedMove } from './ranking';
import { pliesToEnd } from './scores';

/** The score of a position for the player to move, if the book has it. */
export function bookScore(position: EncodedPosition): number | undefined {
  const index =
    position.empties >= 42 - BOOK_DISCS && isStandard(position.shape) ? bookIndex(position) : null;
  return index === null ? undefined : readScore(BOOK[index]!);
}

/** Every move; null unless the book has the position after each. */
export function bookMoves(position: EncodedPosition): RootMove[] | null {
  if (bookScore(position) === undefined) return null;
  const moves = [];
  for (const col of openColumns(position)) {
    const next = after(position, col);
    const reply = bookScore(next);
    if (reply === undefined) return null;
    moves.push(solvedMove(0 - reply, [col, ...bookLine(next, reply)], position.empties));
  }
  return moves;
}

/** Perfect play, until the game or the book ends. */
function bookLine(position: EncodedPosition, score: number): number[] {
  if (pliesToEnd(score, position.empties) === 0) return [];
  const col = openColumns(position).find((col) => bookScore(after(position, col)) === -score);
  return col === undefined ? [] : [col, ...bookLine(after(position, col), -score)];
}

/** The position after a move, as the next player sees it. */
function after({ shape, heights, movers, empties }: EncodedPosition, col: number): EncodedPosition {
  return {
    shape,
    heights: heights.with(col, heights[col]! + 1),
    movers: movers.map((bits, index) => bits ^ ((1 << heights[index]!) - 1)),
    empties: empties - 1,
  };
}
