import { ConnectFour, createRandom } from '@gridgames/connect-four';

const cellsOf = (game) => game.grid.rows * game.grid.cols;
export const emptiesOf = (game) => game.grid.count(null);

/** The score of a move by plain minimax over the rules. It shares no code with the engine. */
function trueScore(game, move, memo = new Map()) {
  const next = game.play(move);
  if (next.outcome?.kind === 'draw') return 0;
  if (next.outcome) return Math.floor((cellsOf(game) + 2 - (cellsOf(game) - emptiesOf(next))) / 2);
  const key = next.toString();
  if (!memo.has(key))
    memo.set(key, Math.max(...next.legalMoves().map((reply) => trueScore(next, reply, memo))));
  return 0 - memo.get(key);
}

export function trueScores(game) {
  const memo = new Map();
  return Object.fromEntries(game.legalMoves().map((move) => [move, trueScore(game, move, memo)]));
}

export const scoresOf = (moves) => Object.fromEntries(moves.map(({ move, score }) => [move, score]));

/**
 * An unfinished position with this many empty cells, or as few as could be reached. Discs get any
 * colour that makes no line, and either side may be to move, so most could not come from play.
 */
export function scatter(options, empties, seed) {
  const random = createRandom(seed);
  let game = ConnectFour.create(options);
  for (let tries = 0; emptiesOf(game) > empties && tries < 20 * cellsOf(game); tries++) {
    const turned = ConnectFour.fromRows(game.grid.toRows(), random.pick([1, 2]), options);
    const next = turned.play(random.pick(turned.legalMoves()));
    // A threat that can be played at once would make the search trivial, so only some positions have one.
    const isQuiet = () =>
      [1, 2].every((turn) => {
        const probe = ConnectFour.fromRows(next.grid.toRows(), turn, options);
        return probe.legalMoves().every((move) => probe.play(move).outcome?.kind !== 'win');
      });
    if (!next.outcome && (tries > 10 * cellsOf(game) || isQuiet())) game = next;
  }
  return game;
}

/** A game of this many random moves in which nobody has won. */
export function randomGame(plies, seed, options?) {
  const random = createRandom(seed);
  for (;;) {
    let game = ConnectFour.create(options);
    while (game.moves().length < plies && !game.outcome) game = game.play(random.pick(game.legalMoves()));
    if (!game.outcome) return game;
  }
}
