import { opponent } from '@gridgames/core';
import { TicTacToe } from '../tictactoe';

/** A move for when the engine has not started in time: a win, else a block, else the point with most stones around it. */
export function quickMove(position: TicTacToe): number {
  const { grid, turn, options } = position;
  const rows = grid.toRows();
  const appeal = (move: number) => {
    const [row, col] = [Math.floor(move / grid.cols), move % grid.cols];
    const around = rows
      .slice(Math.max(0, row - 1), row + 2)
      .flatMap((cells) => cells.slice(Math.max(0, col - 1), col + 2));
    const fromCentre = Math.hypot(row - (grid.rows - 1) / 2, col - (grid.cols - 1) / 2);
    return around.filter(Boolean).length + 1 / (2 + fromCentre);
  };
  const moves = position
    .legalMoves()
    .map((move) => ({ move, appeal: appeal(move) }))
    .sort((a, b) => b.appeal - a.appeal)
    .map(({ move }) => move);
  const winningFor = (game: TicTacToe) => moves.find((move) => game.canPlay(move) && game.play(move).outcome);
  return winningFor(position) ?? winningFor(TicTacToe.fromRows(rows, opponent(turn), options)) ?? moves[0]!;
}
