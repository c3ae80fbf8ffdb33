import { bestChoice, type Ladder, softChoice } from '@gridgames/engine-kit';
import type { Othello } from '../othello';

const MASTER_MS = 1000;
/** Keeps a level quick on a large board. On 8x8 its depth comes first. */
const MAX_NODES = 200_000;

/** Levels 1 to 15: how many plies each looks ahead, and the temperature of its choice, in discs. */
const SOFT_LEVELS = [
  [1, 150],
  [1, 55],
  [1, 30],
  [1, 22],
  [1, 17],
  [2, 14],
  [2, 11],
  [2, 9],
  [2, 6.5],
  [3, 5],
  [3, 3.6],
  [3, 2.3],
  [4, 1.5],
  [4, 0.9],
  [5, 0.7],
] as const;
/** Levels 16 to 19. */
const NODE_LEVELS = [10_000, 50_000, 250_000, 1_500_000];

export function ladder(): Ladder<Othello> {
  return {
    styles: [
      ...SOFT_LEVELS.map(([depth, temperature]) =>
        softChoice<Othello>({ depth, nodes: MAX_NODES }, temperature),
      ),
      ...NODE_LEVELS.map((nodes) => bestChoice<Othello>({ nodes })),
      bestChoice({ timeMs: MASTER_MS }),
    ],
    quickMove: (position, random) => random.pick(position.legalMoves()),
  };
}
