// Finds puzzles in a game that was played.
import { type AnyPosition, opponent } from '@gridgames/core';
import type { SavedPuzzle } from '../profile';
import { pliesToEnd } from '../review/chances';
import type { SessionState } from '../state';
import { asPuzzle, type Finder, isWinIn, type Puzzle, playOut, type Range, rank } from './proof';

/** A win that is further off than this is not one that a person should have seen. */
const SEEN: Range = [1, 13];
/** Shortening a lost game by this many plies is a mistake too. */
const PLIES_THROWN_AWAY = 6;
const GLANCE_NODES = 5000;
/** More than a made-up position gets, since there is no other to turn to. */
const PROOF_NODES = 60_000;
const MAX_PUZZLES = 3;
const MAX_PLIES_SEARCHED = 30;

/** The last few positions of a game in which a person missed the one winning move, or had just allowed it. */
export async function mistakesIn(
  finder: Finder,
  { final, seats }: SessionState,
): Promise<(Puzzle & Pick<SavedPuzzle, 'mistake'>)[]> {
  const { game, engine, signal } = finder;
  const moves = final.moves();
  const positions = [final.start];
  for (const move of moves) positions.push(positions.at(-1)!.play(move));

  async function couldHoldOut(position: AnyPosition, plies: number): Promise<boolean> {
    const best = await engine.search(position, { nodes: PROOF_NODES, signal });
    return best.result !== 'loss' || pliesToEnd(game, position, best) > plies + PLIES_THROWN_AWAY;
  }

  async function mistakeAt(index: number): Promise<SavedPuzzle['mistake'] | null> {
    const position = positions[index]!;
    if (position.outcome) return null;
    const best = await engine.search(position, { nodes: game.tally ? PROOF_NODES : GLANCE_NODES, signal });
    if (!isWinIn(game, position, best, SEEN)) return null;
    if (!seats[position.turn].bot && index < moves.length && moves[index] !== best.move) return 'missed';
    if (index === 0 || seats[opponent(position.turn)].bot) return null;
    return (await couldHoldOut(positions[index - 1]!, pliesToEnd(game, position, best))) ? 'allowed' : null;
  }

  const found = [];
  const first = Math.max(0, moves.length - MAX_PLIES_SEARCHED);
  for (let index = moves.length; index >= first && found.length < MAX_PUZZLES; index--) {
    const mistake = await mistakeAt(index);
    const puzzle =
      mistake && asPuzzle(game, positions[index]!, await rank(finder, positions[index]!, PROOF_NODES), SEEN);
    if (puzzle) found.push(await playOut(finder, { ...puzzle, mistake }));
  }
  return found;
}
