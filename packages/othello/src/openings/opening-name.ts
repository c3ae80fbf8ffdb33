import { canonicalKey } from '@gridgames/core';
import { Othello } from '../othello';
import { checkOthello } from './check';
import { OPENINGS, type Opening } from './names';

/** The longest line that has a name. */
const MAX_PLIES = 21;

let namesByKey: ReadonlyMap<string, string> | undefined;

function* keysAndNames(openings: readonly Opening[], before = ''): Generator<[string, string]> {
  for (const [name, moves, ...branches] of openings) {
    yield [canonicalKey(Othello.fromNotation(before + moves)), name];
    yield* keysAndNames(branches, before + moves);
  }
}

/**
 * The name of the last named position that the game went through, in any orientation and by any order of moves.
 * Null if there was none, as on any board but 8x8.
 *
 * @example
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { openingName } from '@gridgames/othello/openings';
 *
 * console.log(openingName(Othello.fromNotation('c4c3d3c5d6f4'))); // Cow
 * ```
 */
export function openingName(position: Othello): string | null {
  checkOthello('The position', position);
  if (position.options.size !== 8) return null;
  namesByKey ??= new Map(keysAndNames(OPENINGS));
  const path = [position.start];
  for (const move of position.moves().slice(0, MAX_PLIES)) path.push(path.at(-1)!.play(move));
  for (const earlier of path.reverse()) {
    const name = namesByKey.get(canonicalKey(earlier));
    if (name) return name;
  }
  return null;
}
