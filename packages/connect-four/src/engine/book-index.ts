import type { Columns } from './encoding';

// Where each position stands in the opening book. The book stores no positions, only scores in this order.

/** The book has the 7x6 positions with at most this many discs. */
export const BOOK_DISCS = 8;

function choose(n: number, k: number): number {
  let ways = 1;
  for (let taken = 0; taken < k; taken++) ways = (ways * (n - taken)) / (taken + 1);
  return ways;
}

/** A wing is the three columns on one side of the centre. `shape` numbers the ways to share out its discs. */
function wing(outer: number, middle: number, inner: number) {
  return { discs: outer + middle + inner, shape: choose(middle + inner + 1, 2) + inner };
}

const wingShapes = (discs: number) => choose(discs + 2, 2);

/**
 * Of the outlines with `discs` discs, how many come before the first with these wings. All,
 * if there is none.
 */
function outlinesBefore(discs: number, leftDiscs = -1, rightDiscs = -1): number {
  let outlines = 0;
  for (let left = 0; left <= discs; left++) {
    for (let right = 0; right <= left && left + right <= discs; right++) {
      if (left === leftDiscs && right === rightDiscs) return outlines;
      outlines += left === right ? choose(wingShapes(left) + 1, 2) : wingShapes(left) * wingShapes(right);
    }
  }
  return outlines;
}

const colourings = (discs: number) => choose(discs, discs >> 1);

/** How many entries the positions with fewer discs than this take. */
export function entriesBefore(discs: number): number {
  let entries = 0;
  for (let fewer = 0; fewer < discs; fewer++) entries += outlinesBefore(fewer) * colourings(fewer);
  return entries;
}

/** Numbers the ways to choose the mover's discs. Null unless they are half of all, rounded down, as in play. */
function colouring({ heights, movers }: Columns): number | null {
  let rank = 0;
  let discs = 0;
  let chosen = 0;
  for (let col = 0; col < heights.length; col++) {
    for (let row = 0; row < heights[col]!; row++, discs++) {
      if ((movers[col]! >> row) & 1) rank += choose(discs, ++chosen);
    }
  }
  return chosen === discs >> 1 ? rank : null;
}

/**
 * The entry of a position of at most `BOOK_DISCS` discs, which its mirror image shares; null
 * if it has none.
 */
export function bookIndex(columns: Columns): number | null {
  const rank = colouring(columns);
  if (rank === null) return null;

  const { heights, movers } = columns;
  const left = wing(heights[0]!, heights[1]!, heights[2]!);
  const right = wing(heights[6]!, heights[5]!, heights[4]!);
  const mirrored = { heights: heights.toReversed(), movers: movers.toReversed() };
  const lean = left.discs - right.discs || left.shape - right.shape || colouring(mirrored)! - rank;
  if (lean < 0) return bookIndex(mirrored);

  const discs = left.discs + heights[3]! + right.discs;
  const leftFirst =
    left.discs === right.discs ? choose(left.shape + 1, 2) : left.shape * wingShapes(right.discs);
  const outline = outlinesBefore(discs, left.discs, right.discs) + leftFirst + right.shape;
  return entriesBefore(discs) + outline * colourings(discs) + rank;
}
