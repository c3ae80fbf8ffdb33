// Which squares outflank a run of the opponent's discs, and what they turn over.
import type { RowMasks } from './row-masks';

/** The squares just past a run of `theirs` that starts beside one of `mine`, along one row. */
function pastRunsInRow(mine: number, theirs: number): number {
  let past = 0;
  for (let run = (mine << 1) & theirs; run !== 0; run &= theirs) {
    run <<= 1;
    past |= run;
  }
  for (let run = (mine >> 1) & theirs; run !== 0; run &= theirs) {
    run >>= 1;
    past |= run;
  }
  return past;
}

/** Adds the same for the three directions that go up, or down, by carrying the ends of the runs from row to row. */
function addPastRunsAcrossRows(past: number[], mine: RowMasks, theirs: RowMasks, rowStep: 1 | -1): void {
  const size = mine.length;
  let straight = 0;
  let rightward = 0;
  let leftward = 0;
  for (let row = rowStep > 0 ? 1 : size - 2, left = size - 2; left > 0; row += rowStep, left--) {
    const behind = mine[row - rowStep]!;
    const here = theirs[row]!;
    straight = (straight | behind) & here;
    rightward = ((rightward | behind) << 1) & here;
    leftward = ((leftward | behind) >> 1) & here;
    past[row + rowStep]! |= straight | (rightward << 1) | (leftward >> 1);
  }
}

/** The empty squares where a disc of `mine` would flip something; null if there are none. */
export function legalSquares(mine: RowMasks, theirs: RowMasks): RowMasks | null {
  const size = mine.length;
  const squares = mine.slice();
  for (let row = 0; row < size; row++) squares[row] = pastRunsInRow(mine[row]!, theirs[row]!);
  addPastRunsAcrossRows(squares, mine, theirs, 1);
  addPastRunsAcrossRows(squares, mine, theirs, -1);
  let any = 0;
  for (let row = 0; row < size; row++) {
    squares[row]! &= ~(mine[row]! | theirs[row]!) & ((1 << size) - 1);
    any |= squares[row]!;
  }
  return any === 0 ? null : squares;
}

function has(masks: RowMasks, row: number, col: number): boolean {
  // A column of -1 or 16 shifts to a bit that no row uses.
  return row >= 0 && row < masks.length && ((masks[row]! >>> col) & 1) === 1;
}

/** Puts a disc of `mine` on a square and flips what it outflanks, in place. */
export function placeAndFlip(mine: number[], theirs: number[], row: number, col: number): void {
  for (let rowStep = -1; rowStep <= 1; rowStep++) {
    for (let colStep = -1; colStep <= 1; colStep++) {
      let distance = 1;
      while (has(theirs, row + distance * rowStep, col + distance * colStep)) distance++;
      if (distance === 1 || !has(mine, row + distance * rowStep, col + distance * colStep)) continue;
      while (--distance > 0) {
        const disc = 1 << (col + distance * colStep);
        mine[row + distance * rowStep]! |= disc;
        theirs[row + distance * rowStep]! &= ~disc;
      }
    }
  }
  mine[row]! |= 1 << col;
}
