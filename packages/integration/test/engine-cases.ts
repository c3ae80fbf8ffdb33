// The games that the engines are checked on, and a brute-force search that shares nothing with them.
import { ConnectFour } from '@gridgames/connect-four';
import * as connectFour from '@gridgames/connect-four/engine';
import { createRandom } from '@gridgames/core';
import { Othello } from '@gridgames/othello';
import * as othello from '@gridgames/othello/engine';
import { TicTacToe } from '@gridgames/tictactoe';
import * as ticTacToe from '@gridgames/tictactoe/engine';

const emptiesOf = (position) => position.grid.count(null);

/** The documented score of a finished game, for this player. */
export function finalScore(position, player) {
  if (position.outcome.kind === 'draw') return 0;
  const size = position.discs
    ? Math.abs(position.discs[1] - position.discs[2]) + emptiesOf(position)
    : (emptiesOf(position) + 2) >> 1;
  return position.outcome.winner === player ? size : -size;
}

/** The true score of each legal move. */
export function bruteForce(position, known = new Map()) {
  const scoreOf = (next) => {
    if (next.outcome) return finalScore(next, position.turn);
    const key = next.turn + next.grid.toRows().join();
    if (!known.has(key)) known.set(key, Math.max(...bruteForce(next, known).values()));
    return 0 - known.get(key);
  };
  return new Map(position.legalMoves().map((move) => [move, scoreOf(position.play(move))]));
}

/** Random play down to so many empty cells, by moves that do not end the game. */
export function randomPosition(start, empties, seed) {
  const random = createRandom(seed);
  for (let position = start; ; ) {
    if (emptiesOf(position) <= empties) return position;
    const next = position.legalMoves().map((move) => position.play(move));
    // A win that nobody takes would settle the position at once.
    const open = next.filter((after) => !after.outcome);
    const quiet = open.filter((after) => after.legalMoves().every((reply) => !after.play(reply).outcome));
    const choices = quiet.length > 0 ? quiet : open;
    position = choices.length > 0 ? random.pick(choices) : start;
  }
}

/** Each has a count of empty cells that brute force can take, and one at which limits cut a search short. */
export const ENGINE_CASES = [
  ['Connect Four', connectFour, ConnectFour.create(), 11, 24],
  ['Connect Four, 5x3 with three', connectFour, ConnectFour.create({ cols: 5, rows: 3, connect: 3 }), 9, 14],
  ['Connect Four, 3x9', connectFour, ConnectFour.create({ cols: 3, rows: 9 }), 12, 25],
  ['Connect Four, 9x7 with five', connectFour, ConnectFour.create({ cols: 9, rows: 7, connect: 5 }), 10, 18],
  ['Othello', othello, Othello.create(), 7, 14],
  ['Othello, 4x4', othello, Othello.create({ size: 4 }), 9, 12],
  ['Othello, 6x6', othello, Othello.create({ size: 6 }), 7, 15],
  ['Othello, 10x10', othello, Othello.create({ size: 10 }), 6, 11],
  ['tic-tac-toe, 4x3', ticTacToe, TicTacToe.create({ cols: 4, rows: 3 }), 8, 12],
  ['tic-tac-toe, 5x5 with four', ticTacToe, TicTacToe.create({ cols: 5, rows: 5, connect: 4 }), 8, 18],
  ['misère, 4x4', ticTacToe, TicTacToe.create({ cols: 4, rows: 4, misere: true }), 8, 13],
  ['renju, 6x6', ticTacToe, TicTacToe.create({ cols: 6, rows: 6, renju: true }), 7, 16],
  ['exactly three, 7x2', ticTacToe, TicTacToe.create({ cols: 7, rows: 2, exact: true }), 8, 14],
].map(([name, entry, start, few, many]) => ({ name, entry, start, few, many }));

/** Positions that no engine can solve. */
export const OPEN_CASES = [
  ['Connect Four', connectFour, ConnectFour.fromNotation('45', { cols: 8, rows: 7 })],
  ['large Connect Four', connectFour, ConnectFour.fromNotation('5 5', { rows: 8, cols: 10, connect: 5 })],
  ['Othello', othello, Othello.fromNotation('f5f4c3e6d7f6')],
  ['large Othello', othello, Othello.create({ size: 16 })],
  ['gomoku', ticTacToe, TicTacToe.fromNotation('h8 i9', { rows: 15, cols: 15, connect: 5 })],
].map(([name, entry, position]) => ({ name, entry, position }));
