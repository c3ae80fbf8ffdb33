import type { Level } from '@gridgames/core/bots';
import { bestMoves, pickSoftly, type Style } from '@gridgames/engine-kit';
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
  return {
    easy: byEye({ alertness: 0.7, caution: 0.4, focus: 3 }),
    medium,
    async hard(position, turn) {
      const { engine, random, limits } = turn;
      if (random.next() < HARD_LAPSES) return medium(position, turn);
      return pickSoftly(
        await engine.analyze(position, { ...limits, depth: HARD_DEPTH }),
        HARD_TEMPERATURE,
        random,
      );
    },
    async master(position, { engine, random, limits }) {
      const timeMs = Math.min(limits.timeMs ?? MASTER_MS, MASTER_MS);
      return random.pick(await bestMoves(engine, position, { ...limits, timeMs }));
    },
  };
}
