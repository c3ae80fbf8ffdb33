import type { Evaluation } from '@gridgames/core/bots';

// In a game that fills one cell a move, a win scores more the more cells it leaves empty.

/** The score of winning with the next move. */
export function winScore(empties: number): number {
  return (empties + 1) >> 1;
}

/** The score of losing to the move after it. */
export function lossScore(empties: number): number {
  return 0 - (empties >> 1);
}

/** How long a game with this exact score goes on. A draw fills the board. */
export function pliesToEnd(score: number, empties: number): number {
  if (score > 0) return 2 * (winScore(empties) - score) + 1;
  return score < 0 ? 2 * (score - lossScore(empties)) + 2 : empties;
}

/** Sorts best first, and what is certain before what is not. */
export function rank<Move>(moves: Evaluation<Move>[]): Evaluation<Move>[] {
  return moves.sort((a, b) => b.score - a.score || Number(b.exact) - Number(a.exact));
}
