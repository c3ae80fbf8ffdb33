import type { Othello, Random } from '@gridgames/othello';

/** A model of a new player: takes a corner when there is one, and otherwise the most discs. */
export function beginner(game: Othello, context?: { random?: Random }) {
  const { size } = game.options;
  const corners = [0, size - 1, size * (size - 1), size * size - 1];
  const moves = game.legalMoves();
  const appeal = moves.map((move) =>
    corners.includes(move as number) ? size * size : game.flips(move).length,
  );
  const best = moves.filter((_, index) => appeal[index] === Math.max(...appeal));
  return context?.random?.pick(best) ?? best[0]!;
}
