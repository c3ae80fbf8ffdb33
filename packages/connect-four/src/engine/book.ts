import type { Evaluation } from '@gridgames/core/bots';
import { pliesToEnd, rank } from '@gridgames/engine-kit/lines';
import { BOOK } from '../../generated/book';
import { BOOK_DISCS, bookIndex } from './book-index';
import { readScore } from './book-text';
import { exactly } from './evaluation';
import { isStandard, openColumns, type Problem } from './problem';

/** The score of a position for the player to move, if the book has it. */
export function bookScore(problem: Problem): number | undefined {
  const index = problem.empties >= 42 - BOOK_DISCS && isStandard(problem.shape) ? bookIndex(problem) : null;
  return index === null ? undefined : readScore(BOOK[index]!);
}

/** Every move, best first; null unless the book has the position after each. */
export function bookMoves(problem: Problem): Evaluation<number>[] | null {
  if (bookScore(problem) === undefined) return null;
  const moves = [];
  for (const col of openColumns(problem)) {
    const next = after(problem, col);
    const reply = bookScore(next);
    if (reply === undefined) return null;
    moves.push(exactly(0 - reply, [col, ...bookLine(next, reply)], problem.empties, 0));
  }
  return rank(moves);
}

/** Perfect play, until the game or the book ends. */
function bookLine(problem: Problem, score: number): number[] {
  if (pliesToEnd(score, problem.empties) === 0) return [];
  const col = openColumns(problem).find((col) => bookScore(after(problem, col)) === -score);
  return col === undefined ? [] : [col, ...bookLine(after(problem, col), -score)];
}

/** The position after a move, as the next player sees it. */
function after({ shape, heights, movers, empties }: Problem, col: number): Problem {
  return {
    shape,
    heights: heights.with(col, heights[col]! + 1),
    movers: movers.map((bits, index) => bits ^ ((1 << heights[index]!) - 1)),
    empties: empties - 1,
  };
}
