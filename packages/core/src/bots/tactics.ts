import { opponent, type Player } from '../player';
import type { MoveOf, Position } from '../position';

function isWonBy<P extends Position<P>>({ outcome }: P, player: Player): boolean {
  return outcome?.kind === 'win' && outcome.winner === player;
}

/** The moves that win on the spot. */
export function winningMoves<P extends Position<P>>(position: P): MoveOf<P>[] {
  return position.legalMoves().filter((move) => isWonBy(position.play(move), position.turn));
}

/** The first of `moves` that the opponent cannot answer with a win. Failing that, one that does not lose by itself. */
export function firstSafeMove<P extends Position<P>>(position: P, moves: readonly MoveOf<P>[]): MoveOf<P> {
  const rival = opponent(position.turn);
  // One threat usually refutes every move but the block. Trying it first keeps a large board's cost linear.
  let threat: MoveOf<P> | undefined;

  const isSafe = (move: MoveOf<P>) => {
    const after = position.play(move);
    if (after.outcome || after.turn !== rival) return !isWonBy(after, rival);
    const replies = after.legalMoves();
    const wins = (reply: MoveOf<P>) => isWonBy(after.play(reply), rival);
    if (replies.includes(threat) && wins(threat)) return false;
    const index = replies.findIndex(wins);
    threat = replies[index];
    return index < 0;
  };

  const safe = moves.findIndex(isSafe);
  const lasting = safe >= 0 ? safe : moves.findIndex((move) => !position.play(move).outcome);
  return moves[Math.max(lasting, 0)];
}
