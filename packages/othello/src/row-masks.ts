// A set of squares is one number a row, with bit c for column c. Sixteen columns
// fit a small integer, so every size gets bit tricks and none needs BigInt.
//
//   . X X . . . . .   is 0b0000_0110
import { type Coord, Grid, type Player } from '@gridgames/core';

export type RowMasks = readonly number[];

export function masksOf(grid: Grid<Player>, player: Player): RowMasks {
  return grid
    .toRows()
    .map((row) => row.reduce((mask: number, cell, col) => (cell === player ? mask | (1 << col) : mask), 0));
}

export function gridOf(black: RowMasks, white: RowMasks): Grid<Player> {
  return Grid.fromRows(
    black.map((_, row) =>
      black.map((_, col) => ((black[row]! >> col) & 1 ? 1 : (white[row]! >> col) & 1 ? 2 : null)),
    ),
  );
}

/** Each square as row * size + col, in rising order. */
export function squaresOf(masks: RowMasks): number[] {
  const squares: number[] = [];
  for (let row = 0; row < masks.length; row++) {
    for (let bits = masks[row]!; bits !== 0; bits &= bits - 1) {
      squares.push(row * masks.length + 31 - Math.clz32(bits & -bits));
    }
  }
  return squares;
}

export function coordOf(square: number, size: number): Coord {
  return { row: Math.floor(square / size), col: square % size };
}
