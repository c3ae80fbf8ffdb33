import type { History } from './state';

/** The end of every line through the tree, the main line first. */
export function lineEnds(history: History): History[] {
  const main = history.mainLine();
  const ends = [main];
  const pending = [main.goTo(0)];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const { variations } = node;
    if (variations.length === 0 && node.current !== main.current) ends.push(node);
    for (const move of variations.toReversed()) pending.push(node.follow(move));
  }
  return ends;
}

/** The place and the line of `place`, in a later version of its tree. */
export function samePlace(place: History, tree: History): History {
  return place.moves.reduce<History>((before, move) => before.play(move), tree.goTo(0)).goTo(place.index);
}
