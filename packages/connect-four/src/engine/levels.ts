import type { Level } from '@gridgames/core/bots';
import { bestMoves, pickSoftly, type Style } from '@gridgames/engine-kit';
import type { ConnectFour } from '../connect-four';
import { beginnerMove } from './beginner';
import { isStandard } from './problem';

/** Master's time for a move off 7x6, where the exact answer may be out of reach. */
const OTHER_BOARDS_MS = 2000;

/** A player who looks a few plies ahead, and does not always choose the move that looks best. */
function lookingAhead(depthFor: (cols: number) => number, temperature: number): Style<ConnectFour> {
  return async (position, { engine, random, limits }) => {
    const ranked = await engine.analyze(position, { ...limits, depth: depthFor(position.options.cols) });
    return pickSoftly(ranked, temperature, random);
  };
}

export function styles(): Record<Level, Style<ConnectFour>> {
  return {
    easy: (position, { random }) => beginnerMove(position, random),
    medium: lookingAhead(() => 2, 0.08),
    hard: lookingAhead((cols) => (cols <= 12 ? 6 : 4), 0.02),
    async master(position, { engine, random, limits }) {
      const timeMs = limits.timeMs ?? (isStandard(position.options) ? Infinity : OTHER_BOARDS_MS);
      return random.pick(await bestMoves(engine, position, { ...limits, timeMs }));
    },
  };
}
