import { createRandom, Othello } from '@gridgames/othello';
import { expect } from 'vitest';

/** The final disc difference of a finished game, for `player`. */
const margin = (game, player) => game.finalScore[player] - game.finalScore[3 - player];

/** Plain alpha-beta on the rules, which share no code with the engine. */
export function trueScore(game, alpha = -999, beta = 999) {
  if (game.outcome) return margin(game, game.turn);
  let best = -999;
  for (const move of game.legalMoves()) {
    best = Math.max(best, trueScoreOf(game, move, Math.max(alpha, best), beta));
    if (best >= beta) break;
  }
  return best;
}

export function trueScoreOf(game, move, alpha = -999, beta = 999) {
  const next = game.play(move);
  return next.outcome ? margin(next, game.turn) : 0 - trueScore(next, -beta, -alpha);
}

/** An unfinished game of random moves. */
export function played(seed, empties, size = 8) {
  const random = createRandom(seed);
  for (;;) {
    let game = Othello.create({ size });
    while (!game.outcome && game.grid.count(null) > empties) game = game.play(random.pick(game.legalMoves()));
    if (!game.outcome) return game;
  }
}

/** An unfinished board of discs strewn anywhere, evenly or not, which no game need reach. */
export function strewn(seed, empties, size = 8) {
  const random = createRandom(seed);
  for (;;) {
    const blackShare = random.pick([0.04, 0.3, 0.5, 0.5, 0.7, 0.96]);
    const rows = Array.from({ length: size }, () =>
      Array.from({ length: size }, () => (random.next() < blackShare ? 1 : 2)),
    );
    for (let left = empties; left > 0; ) {
      const [row, col] = [random.int(size), random.int(size)];
      if (rows[row][col]) left--;
      rows[row][col] = null;
    }
    const game = Othello.fromRows(rows, random.pick([1, 2]));
    if (!game.outcome) return game;
  }
}

export const afterLine = (game, line) => line.reduce((position, move) => position.play(move), game);

/** An exact answer has its score, that score's result, and a line that ends the game with that score. */
export function expectSolved(game, evaluation, score) {
  const result = score > 0 ? 'win' : score < 0 ? 'loss' : 'draw';
  expect(evaluation).toMatchObject({
    score,
    result,
    exact: true,
    move: evaluation.line[0],
    pliesToEnd: evaluation.line.length,
  });
  expect(margin(afterLine(game, evaluation.line), game.turn)).toBe(score);
}
