import type { Random } from '@gridgames/core';
import { bestChoice, type Ladder, type Style, softChoice, withLapses } from '@gridgames/engine-kit';
import type { TicTacToe } from '../tictactoe';
import { encode } from './encoding';
import { type Habits, heuristicMove } from './heuristic-bot';

const MASTER_MS = 1000;
const EASY = { alertness: 0.7, defence: 0.4, focus: 3 };
const MEDIUM = { alertness: 1, defence: 0.8, focus: 8 };
const SHALLOW = { depth: 2, nodes: 50_000, top: 12 };
/** How far from the other stones, or at first from the middle, people look for a move. */
const REACH = 2;

function isNatural({ grid, options }: TicTacToe, move: number): boolean {
  if (options.misere) return true;
  const row = Math.floor(move / grid.cols);
  const col = move % grid.cols;
  for (let r = row - REACH; r <= row + REACH; r++) {
    for (let c = col - REACH; c <= col + REACH; c++) if (grid.contains(r, c) && grid.at(r, c)) return true;
  }
  const isCentral =
    Math.abs(row - (grid.rows - 1) / 2) <= REACH && Math.abs(col - (grid.cols - 1) / 2) <= REACH;
  return isCentral && grid.count(null) === grid.rows * grid.cols;
}

function moveByHabit(position: TicTacToe, habits: Habits, random: Random): number {
  const legal = position.legalMoves();
  const natural = legal.filter((move) => isNatural(position, move));
  return heuristicMove(encode(position), natural.length > 0 ? natural : legal, habits, random);
}

function heuristic(habits: Habits): Style<TicTacToe> {
  return (position, { random }) => moveByHabit(position, habits, random);
}

export function ladder(): Ladder<TicTacToe> {
  const easy = heuristic(EASY);
  const medium = heuristic(MEDIUM);
  const searching = softChoice(SHALLOW, 0.12, isNatural);
  return {
    styles: [
      heuristic({ alertness: 0.4, defence: 0.2, focus: 1.8 }),
      heuristic({ alertness: 0.55, defence: 0.3, focus: 2.4 }),
      easy,
      ...[0.75, 0.53, 0.33, 0.15].map((share) => withLapses(medium, share, easy)),
      medium,
      ...[0.86, 0.7, 0.52, 0.32, 0.14].map((share) => withLapses(searching, share, medium)),
      searching,
      softChoice(SHALLOW, 0.03, isNatural),
      ...[2500, 12_000, 35_000, 100_000].map((nodes) => bestChoice({ nodes }, isNatural)),
      bestChoice({ timeMs: MASTER_MS }, isNatural),
    ],
    quickMove: (position, random) => moveByHabit(position, MEDIUM, random),
  };
}
