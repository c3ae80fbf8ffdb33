// A win scores more the more cells it leaves empty.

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
