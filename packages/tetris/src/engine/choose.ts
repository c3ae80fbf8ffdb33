import { VISIBLE_HEIGHT } from '../collision';
import { SPAWN_X } from '../falling-piece';
import type { Kernel, Outlook } from './kernel';
import { findPath, playablePlacements } from './paths';
import type { BotMove, Placement } from './placement';
import { heldPiece, type Situation } from './situation';

/** Further pieces would only narrow the beam. */
const MOST_PREVIEWS = 12;

function outlookOf(situation: Situation): Outlook {
  const { piece, hold } = situation;
  const next = situation.next.slice(0, MOST_PREVIEWS);
  // With an empty hold the choice is between this piece and the next, just as if this one were held.
  const queue = hold || next.length === 0 ? [piece.type, ...next] : next;
  return { ...situation, queue, spare: hold ?? piece.type };
}

function isAtSpawn({ piece }: Situation): boolean {
  return piece.orientation === 'north' && piece.x === SPAWN_X && piece.y >= VISIBLE_HEIGHT - 1;
}

/** The bot's move, by about `nodes` evaluations. */
export function chooseMove(kernel: Kernel, situation: Situation, nodes: number): BotMove {
  const bestOf = (choices: readonly Placement[]) => {
    const placement = kernel.choose(outlookOf(situation), choices, nodes);
    const actions = findPath(situation, placement);
    return actions && { ...placement, actions };
  };
  const types = new Set([situation.piece.type, heldPiece(situation) ?? situation.piece.type]);
  const fromSpawn = isAtSpawn(situation)
    ? [...types].flatMap((type) => kernel.placements(situation.stack, type))
    : [];
  // The generator knows nothing of where a piece has gone, or of the limit on its moves.
  return (fromSpawn.length > 0 && bestOf(fromSpawn)) || bestOf(playablePlacements(situation))!;
}
