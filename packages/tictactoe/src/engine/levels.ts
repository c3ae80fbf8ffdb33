import type { Random } from '@gridgames/core';
import { bestChoice, type Ladder, type Style, softChoice, withLapses } from '@gridgames/engine-kit';
import type { TicTacToe } from '../tictactoe';
import { type Habits, heuristicMove } from './heuristic-bot';
import { toProblem } from './problem';

const MASTER_MS = 1000;
const EASY = { alertness: 0.7, defence: 0.4, focus: 3 };
const MEDIUM = { alertness: 1, defence: 0.8, focus: 8 };

function moveByHabit(position: TicTacToe, habits: Habits, random: Random): number {
  return heuristicMove(toProblem(position), position.legalMoves(), habits, random);
}

function heuristic(habits: Habits): Style<TicTacToe> {
  return (position, { random }) => moveByHabit(position, habits, random);
}

export function ladder(): Ladder<TicTacToe> {
  const easy = heuristic(EASY);
  const medium = heuristic(MEDIUM);
  const searching = softChoice<TicTacToe>({ depth: 2, nodes: 200_000 }, 0.03);
  return {
    styles: [
      easy,
      easy,
      easy,
      ...[0.8, 0.6, 0.4, 0.2].map((share) => withLapses(medium, share, easy)),
      medium,
      ...[0.8, 0.6, 0.45, 0.3, 0.15].map((share) => withLapses(searching, share, medium)),
      searching,
      ...[5000, 10_000, 25_000, 70_000, 200_000].map((nodes) => bestChoice<TicTacToe>({ nodes })),
      bestChoice({ timeMs: MASTER_MS }),
    ],
    quickMove: (position, random) => moveByHabit(position, MEDIUM, random),
  };
}
