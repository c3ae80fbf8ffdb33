import { VISIBLE_HEIGHT } from '../collision';
import { SPAWN_X } from '../falling-piece';
import { PIECE_TYPES, type PieceType } from '../pieces';
import type { BeamSearch, Kernel } from './kernel';
import { findPath, playablePlacements } from './paths';
import type { BotMove, Placement } from './placement';
import { type CheckedView, heldPiece } from './view';

/** Further pieces would only narrow the beam. */
const MAX_PREVIEWS = 12;
/** About how many placements two pieces have. */
const BRANCHING = 48;
/** From each of these budgets, the search tries one more guess at the bag, and follows each for one more piece. */
const SPECULATION_STEPS = [5000, 5000, 30_000, 80_000, 200_000, 500_000, 1_200_000];
/** The part of a budget that goes to those guesses. */
const SPECULATION_SHARE = 0.55;

/** So many ways in which the bag might go on, for so many pieces. They start at evenly spaced pieces, and run through it both ways. */
function guessFutures(bag: readonly PieceType[], count: number): PieceType[][] {
  return Array.from({ length: count }, (_, future) => {
    const turned = (pieces: readonly PieceType[]) => {
      const start = count < pieces.length ? Math.floor((future * pieces.length) / count) : future;
      const step = future % 2 === 0 ? 1 : pieces.length - 1;
      return pieces.map((_, index) => pieces[(start + index * step) % pieces.length]!);
    };
    return [...turned(bag), ...turned(PIECE_TYPES)].slice(0, count);
  });
}

function planSearch(view: CheckedView, nodes: number): BeamSearch {
  const { piece, hold, bag } = view;
  const next = view.next.slice(0, MAX_PREVIEWS);
  // With an empty hold the choice is between this piece and the next, just as if this one were held.
  const queue = hold || next.length === 0 ? [piece.type, ...next] : next;
  const widthFor = (budget: number, plies: number) =>
    Math.max(Math.floor(budget / (BRANCHING * Math.max(plies, 1))), 1);
  const futures = SPECULATION_STEPS.filter((step) => nodes >= step).length;
  const share = futures > 0 ? SPECULATION_SHARE : 0;
  return {
    ...view,
    queue,
    spare: hold ?? piece.type,
    width: widthFor(nodes * (1 - share), queue.length - 1),
    futures: guessFutures(bag, futures),
    futureWidth: widthFor(nodes * share, futures * futures),
  };
}

function isAtSpawn({ piece }: CheckedView): boolean {
  return piece.orientation === 'north' && piece.x === SPAWN_X && piece.y >= VISIBLE_HEIGHT - 1;
}

/** The bot's move, by about `nodes` evaluations. */
export function chooseMove(kernel: Kernel, view: CheckedView, nodes: number): BotMove {
  const search = planSearch(view, nodes);
  const bestOf = (choices: readonly Placement[]) => {
    const placement = kernel.choose(search, choices);
    const actions = findPath(view, placement);
    return actions && { ...placement, actions };
  };
  const types = new Set([view.piece.type, heldPiece(view) ?? view.piece.type]);
  const fromSpawn = isAtSpawn(view) ? [...types].flatMap((type) => kernel.placements(view, type)) : [];
  // The generator knows nothing of where a piece has gone, or of the limits on its moves.
  return (fromSpawn.length > 0 && bestOf(fromSpawn)) || bestOf(playablePlacements(view))!;
}
