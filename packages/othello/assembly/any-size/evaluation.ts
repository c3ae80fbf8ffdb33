// The trained patterns fit only the 8x8 board, so other sizes are judged by the classic rules of thumb: have
// moves, touch few empty squares, take corners and the edges that lead from them, and keep away from open corners.

import { countEmpties, finalScore, findFrontier, findMoves, SET_BYTES, Squares, size } from './board';

/** Estimates are in 64ths of a disc, so that those of the largest board fit the table's 16 bits. */
export const DISC_BITS = 6;
export const DISC = 1 << DISC_BITS;

// These grow with the board, as what is at stake does: each is multiplied by its side.
const ALL_MOBILITY = 3 * DISC;
const CORNER = DISC;
const DIAGONAL_TO_OPEN_CORNER = -DISC / 2;
const BESIDE_OPEN_CORNER = -DISC / 8;

const FRONTIER_SQUARE = -DISC / 3;
const STABLE_EDGE_DISC = DISC;

const SCRATCH = memory.data(<i32>SET_BYTES, 16);

function cornerValue(own: usize, opponent: usize, row: i32, col: i32): i32 {
  const rows = row ? -1 : 1;
  const cols = col ? -1 : 1;
  if (Squares.has(opponent, row, col)) return 0;
  if (!Squares.has(own, row, col)) {
    const beside = i32(Squares.has(own, row + rows, col)) + i32(Squares.has(own, row, col + cols));
    const diagonal = i32(Squares.has(own, row + rows, col + cols));
    return size * (beside * BESIDE_OPEN_CORNER + diagonal * DIAGONAL_TO_OPEN_CORNER);
  }
  let down = 0;
  while (Squares.has(own, row + (down + 1) * rows, col)) down++;
  let across = 0;
  while (Squares.has(own, row, col + (across + 1) * cols)) across++;
  return size * CORNER + (down + across) * STABLE_EDGE_DISC;
}

function sideValue(own: usize, opponent: usize): i32 {
  const last = size - 1;
  return (
    findFrontier(SCRATCH, own, opponent) * FRONTIER_SQUARE +
    cornerValue(own, opponent, 0, 0) +
    cornerValue(own, opponent, 0, last) +
    cornerValue(own, opponent, last, 0) +
    cornerValue(own, opponent, last, last)
  );
}

export function countMoves(own: usize, opponent: usize): i32 {
  return findMoves(SCRATCH, own, opponent);
}

/** A guess at the final disc difference for the side to move. It is exact when the game is over. */
export function evaluate(own: usize): i32 {
  const opponent = own + SET_BYTES;
  const moves = countMoves(own, opponent);
  const replies = countMoves(opponent, own);
  if (!moves && !replies) return finalScore(own) * DISC;

  const mobility = (size * ALL_MOBILITY * (moves - replies)) / (moves + replies + 2);
  // Discs count only as the end nears, when few can still be flipped.
  const discs =
    ((Squares.count(own) - Squares.count(opponent)) * DISC * max(0, size - countEmpties(own))) / size;
  const largest = size * size * DISC - 1;
  return max(-largest, min(largest, mobility + discs + sideValue(own, opponent) - sideValue(opponent, own)));
}
