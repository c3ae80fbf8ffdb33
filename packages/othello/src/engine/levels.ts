import type { Level } from '@gridgames/core/bots';
import { bestMoves, pickSoftly, type Style } from '@gridgames/engine-kit';
import type { Othello } from '../othello';

const MASTER_MS = 1000;

/** A player who looks a few plies ahead, and is e times less likely to choose a move `temperature` discs worse. */
function lookingAhead(depth: number, temperature: number): Style<Othello> {
  return async (position, { engine, random, limits }) =>
    pickSoftly(await engine.analyze(position, { ...limits, depth }), temperature, random);
}

export function styles(): Record<Level, Style<Othello>> {
  return {
    easy: lookingAhead(1, 30),
    medium: lookingAhead(2, 9),
    hard: lookingAhead(4, 1.5),
    async master(position, { engine, random, limits }) {
      const timeMs = Math.min(limits.timeMs ?? MASTER_MS, MASTER_MS);
      return random.pick(await bestMoves(engine, position, { ...limits, timeMs }));
    },
  };
}
