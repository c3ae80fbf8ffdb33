import type { Level } from '@gridgames/core/bots';
import { bestMoves, lookingAhead, type Style } from '@gridgames/engine-kit';
import type { ConnectFour } from '../connect-four';
import { beginnerMove } from './beginner';
import { isStandard } from './problem';

/** Master's time for a move off 7x6, where the exact answer may be out of reach. */
const OTHER_BOARDS_MS = 2000;

export function styles(): Record<Level, Style<ConnectFour>> {
  return {
    easy: (position, { random }) => beginnerMove(position, random),
    medium: lookingAhead(() => 2, 0.08),
    hard: lookingAhead(({ options }) => (options.cols <= 12 ? 6 : 4), 0.02),
    async master(position, { engine, random, limits }) {
      const timeMs = limits.timeMs ?? (isStandard(position.options) ? Infinity : OTHER_BOARDS_MS);
      return random.pick(await bestMoves(engine, position, { ...limits, timeMs }));
    },
  };
}
