// With Swap2, whose turn it is cannot be read off the board until the colours are settled.
import { type AnyPosition, GameError, type Player, Swap2, type Swap2Choice } from '@gridgames/core';

export type Opening = Swap2<AnyPosition>;

/**
 * The opening in this position, given how it stood after the last choice. A choice is final, so this is null in a position
 * that is not on the way on from the stones that it was made about: nobody can play there.
 */
export function openingAt(base: Opening, position: AnyPosition): Opening | null {
  const fixed = base.position.moves();
  const moves = position.moves();
  if (!fixed.every((move, index) => moves[index] === move)) return null;
  if (base.black) return base;
  const placed = moves.slice(fixed.length);
  return placed.length > base.stonesToPlace
    ? null
    : placed.reduce<Opening>((before, move) => before.play(move), base);
}

/** The seat that is to act in a position; null where nobody can. Until the colours are settled, seat 1 is the opener. */
export function actorAt(base: Opening | null, position: AnyPosition): Player | null {
  if (!base) return position.turn;
  const opening = openingAt(base, position);
  if (!opening?.toAct) return opening && position.turn;
  return opening.toAct === 'a' ? 1 : 2;
}

/** How the opening stood after the last of these choices, in the game that led to `final`. */
export function replayOpening(final: AnyPosition, choices: unknown): Opening {
  if (!Array.isArray(choices)) throw new GameError('malformed', 'swap2 must be a list of choices.');
  let opening: Opening = Swap2.start(final.start);
  for (const choice of choices as Swap2Choice[]) {
    const stones = final.moves().slice(opening.position.moves().length).slice(0, opening.stonesToPlace);
    opening = stones.reduce<Opening>((before, move) => before.play(move), opening).choose(choice);
  }
  if (!openingAt(opening, final))
    throw new GameError('malformed', 'Its moves go on past a choice that was not made.');
  return opening;
}
