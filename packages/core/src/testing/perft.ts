import { checkInteger, checkIsPosition } from '../checks';
import type { Position } from '../position';

function countSequences<P extends Position<P>>(position: P, depth: number): number {
  const moves = position.legalMoves();
  if (depth === 1) return moves.length;
  let count = 0;
  for (const move of moves) count += countSequences(position.play(move), depth - 1);
  return count;
}

/** Counts the move sequences of exactly this length. A pass is a move; a game that ended sooner counts for nothing. */
export function perft<P extends Position<P>>(start: P, depth: number): number {
  checkIsPosition('start', start);
  return checkInteger('depth', depth, 0) === 0 ? 1 : countSequences(start, depth);
}
