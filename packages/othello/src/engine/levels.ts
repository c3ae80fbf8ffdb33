import { bestChoice, type Ladder, softChoice, withLapses } from '@gridgames/engine-kit';
import type { Othello } from '../othello';

const MASTER_MS = 1000;
/** Keeps a level quick on a large board. On 8x8 its depth comes first. */
const MAX_NODES = 200_000;

/** A move that looks `discs` worse than the best is e times less likely. */
function looking(depth: number, discs: number) {
  return softChoice<Othello>({ depth, nodes: MAX_NODES }, discs);
}

export function ladder(): Ladder<Othello> {
  const careless = looking(2, 9);
  const careful = looking(4, 0.8);
  return {
    styles: [
      ...[1000, 65, 30, 20, 14].map((discs) => looking(1, discs)),
      ...[14, 11].map((discs) => looking(2, discs)),
      careless,
      ...[0.76, 0.56, 0.39, 0.27, 0.14, 0.06].map((share) => withLapses(careful, share, careless)),
      looking(4, 0.6),
      ...[1200, 4500, 20_000, 120_000].map((nodes) => bestChoice<Othello>({ nodes })),
      bestChoice({ timeMs: MASTER_MS }),
    ],
    quickMove: (position, random) => random.pick(position.legalMoves()),
  };
}
