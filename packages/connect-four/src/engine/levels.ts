import { bestChoice, type Ladder, type Style, softChoice, withLapses } from '@gridgames/engine-kit';
import type { ConnectFour } from '../connect-four';
import { beginnerMove } from './beginner';
import { isStandard } from './encoding';

/** Master's time for a move off 7x6, where the exact answer may be out of reach. */
const OTHER_BOARDS_MS = 2000;
/** Keeps a level quick on a wide board. On 7x6 its depth comes first. */
const MAX_NODES = 100_000;
/** For this many discs, nobody who has played before would use an outer column without need. */
const OPENING_DISCS = 4;

function isNatural({ grid }: ConnectFour, col: number): boolean {
  const isEdge = col === 0 || col === grid.cols - 1;
  return !isEdge || grid.rows * grid.cols - grid.count(null) >= OPENING_DISCS;
}

function beginner(alertness: number): Style<ConnectFour> {
  return (position, { random }) => beginnerMove(position, alertness, random);
}

export function ladder(): Ladder<ConnectFour> {
  const easy = beginner(1);
  const medium = softChoice({ depth: 2, nodes: MAX_NODES }, 0.08, isNatural);
  const hard = softChoice({ depth: 6, nodes: MAX_NODES }, 0.03, isNatural);
  const expert = bestChoice<ConnectFour>({ nodes: 400_000 });
  const perfect = bestChoice<ConnectFour>({ timeMs: Infinity });
  const timed = bestChoice<ConnectFour>({ timeMs: OTHER_BOARDS_MS });
  return {
    styles: [
      beginner(0.3),
      beginner(0.7),
      easy,
      ...[0.75, 0.53, 0.33, 0.15].map((share) => withLapses(medium, share, easy)),
      medium,
      ...[0.75, 0.53, 0.33, 0.15].map((share) => withLapses(hard, share, medium)),
      hard,
      ...[0.75, 0.55, 0.38, 0.24, 0.13, 0.05].map((share) => withLapses(expert, share, hard)),
      (position, turn) => (isStandard(position.options) ? perfect : timed)(position, turn),
    ],
    quickMove: (position, random) => beginnerMove(position, Infinity, random),
  };
}
