import { type Board, PASS, type Square } from './encoding';
import { FULL_WIDTH, type Kernel } from './kernel';

/** Plays on from a board for as long as `choose` names a legal square, passing where a side is stuck. */
function follow(
  kernel: Kernel,
  start: Board,
  choose: (board: Board, moves: Square[], plies: number) => Square | undefined,
): Square[] {
  const squares: Square[] = [];
  for (let board = start; ; ) {
    const moves = kernel.moves(board);
    const square = moves.length === 0 || moves[0] === PASS ? moves[0] : choose(board, moves, squares.length);
    if (square === undefined || !moves.includes(square)) return squares;
    squares.push(square);
    board = kernel.play(board, square);
  }
}

/** The line behind the value that `kernel.estimate` has just found. */
export function estimatedPv(kernel: Kernel, start: Board, depth: number): Square[] {
  const squares = kernel.estimatedSquares(depth);
  return follow(kernel, start, () => squares.shift());
}

/** As much of the solver's line as its tables still have. */
export function rememberedPv(kernel: Kernel, start: Board): Square[] {
  return follow(kernel, start, (board) => kernel.provenSquare(board));
}

/**
 * Perfect play to the end, from a board whose exact score is known. The tables only suggest each move: it is
 * then proven to keep the score, which is quick, as the search that found the score left most of that proof.
 */
export function perfectPv(kernel: Kernel, start: Board, score: number): Square[] {
  return follow(kernel, start, (board, moves, plies) => {
    const goal = plies % 2 === 0 ? score : -score;
    const hint = kernel.provenSquare(board);
    const hintFirst = moves.toSorted((a, b) => Number(b === hint) - Number(a === hint));
    const keepsScore = (square: Square) =>
      -kernel.bound(kernel.play(board, square), -goal, FULL_WIDTH) >= goal;
    return hintFirst.find((square, index) => index === moves.length - 1 || keepsScore(square));
  });
}
