// A slow and obvious solver that shares nothing with the engine.

const solved = new Map();

/** The score of a move, as the engine defines it, and how many plies the game then lasts. */
export function scoreMove(position, move) {
  const next = position.play(move);
  if (!next.outcome) {
    const { score, plies } = scorePosition(next);
    return { score: 0 - score, plies: plies + 1 };
  }
  if (next.outcome.kind === 'draw') return { score: 0, plies: 1 };
  const size = Math.floor((next.grid.count(null) + 2) / 2);
  return { score: next.outcome.winner === position.turn ? size : -size, plies: 1 };
}

export function scorePosition(position) {
  const key = `${Object.values(position.options)} ${position.turn} ${position.grid.toRows()}`;
  if (!solved.has(key)) {
    const scored = position.legalMoves().map((move) => scoreMove(position, move));
    solved.set(
      key,
      scored.reduce((best, other) => (other.score > best.score ? other : best)),
    );
  }
  return solved.get(key);
}

export const resultOf = (score) => (score > 0 ? 'win' : score < 0 ? 'loss' : 'draw');
