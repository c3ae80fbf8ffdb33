import type { Level } from '@gridgames/core/bots';
import { bestWithin, lookingAhead, type Style } from '@gridgames/engine-kit';
import type { TicTacToe } from '../tictactoe';
import { type Eye, moveByEye } from './by-eye';
import { toProblem } from './problem';

const MASTER_MS = 1000;
const HARD_DEPTH = 2;
const HARD_TEMPERATURE = 0.03;
/** How often hard plays by eye. Without that it would be as perfect as master on 3x3. */
const HARD_LAPSES = 0.15;

function byEye(eye: Eye): Style<TicTacToe> {
  return (position, { random }) => moveByEye(toProblem(position), position.legalMoves(), eye, random);
}

export function styles(): Record<Level, Style<TicTacToe>> {
  const medium = byEye({ alertness: 1, caution: 0.8, focus: 8 });
  const searching = lookingAhead<TicTacToe>(() => HARD_DEPTH, HARD_TEMPERATURE);
  return {
    easy: byEye({ alertness: 0.7, caution: 0.4, focus: 3 }),
    medium,
    hard: (position, turn) => (turn.random.next() < HARD_LAPSES ? medium : searching)(position, turn),
    master: bestWithin(MASTER_MS),
  };
}
