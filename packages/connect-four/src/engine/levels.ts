import { bestChoice, type Ladder, type Style, softChoice, withLapses } from '@gridgames/engine-kit';
import type { ConnectFour } from '../connect-four';
import { beginnerMove } from './beginner';
import { isStandard } from './encoding';

/** Master's time for a move off 7x6, where the exact answer may be out of reach. */
const OTHER_BOARDS_MS = 2000;

export function ladder(): Ladder<ConnectFour> {
  const easy: Style<ConnectFour> = (position, { random }) => beginnerMove(position, random);
  const medium = softChoice<ConnectFour>({ depth: 2, nodes: 100_000 }, 0.08);
  const hard = softChoice<ConnectFour>({ depth: 6, nodes: 100_000 }, 0.02);
  const master: Style<ConnectFour> = (position, turn) =>
    bestChoice<ConnectFour>({ timeMs: isStandard(position.options) ? Infinity : OTHER_BOARDS_MS })(
      position,
      turn,
    );
  const between = (weak: Style<ConnectFour>, strong: Style<ConnectFour>, steps: number) =>
    Array.from({ length: steps }, (_, step) =>
      step === 0 ? weak : withLapses(strong, 1 - step / steps, weak),
    );
  return {
    styles: [
      easy,
      easy,
      ...between(easy, medium, 5),
      ...between(medium, hard, 5),
      ...between(hard, bestChoice({ nodes: 1_000_000 }), 7),
      master,
    ],
    quickMove: beginnerMove,
  };
}
