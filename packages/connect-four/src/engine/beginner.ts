import { opponent, type Player, type Random } from '@gridgames/core';
import type { ConnectFour } from '../connect-four';

/**
 * Each direction, and how often a beginner notices the other side's run along it. Diagonals
 * are easy to miss.
 */
const DIRECTIONS = [
  { down: 1, right: 0, noticed: 0.85 },
  { down: 0, right: 1, noticed: 0.7 },
  { down: 1, right: 1, noticed: 0.4 },
  { down: -1, right: 1, noticed: 0.4 },
];

const WIN = 1000;
const BLOCK = 100;
const CENTRE_PULL = 1.5;
const NOISE = 4;

/**
 * Looks only at where each disc would land: it finishes its own line, blocks the threats that it
 * notices, and otherwise adds to a run. It never thinks about what a move lets the other side do.
 * `alertness` scales how often it notices.
 */
export function beginnerMove(position: ConnectFour, alertness: number, random: Random): number {
  const { grid, turn, options } = position;
  const appeal = (col: number) => {
    const row = position.landingRow(col)!;
    let total = random.next() * NOISE - (CENTRE_PULL * Math.abs(2 * col + 1 - grid.cols)) / grid.cols;
    for (const { down, right, noticed } of DIRECTIONS) {
      const neighbours = (player: Player) => {
        let count = 0;
        for (const way of [1, -1]) {
          let [r, c] = [row + way * down, col + way * right];
          for (; grid.contains(r, c) && grid.at(r, c) === player; r += way * down, c += way * right) count++;
        }
        return count;
      };
      const own = neighbours(turn);
      total += own + 1 >= options.connect ? WIN : own;
      if (neighbours(opponent(turn)) + 1 >= options.connect && random.next() < alertness * noticed)
        total += BLOCK;
    }
    return total;
  };
  const moves = position.legalMoves();
  const appeals = moves.map(appeal);
  return moves[appeals.indexOf(Math.max(...appeals))]!;
}
