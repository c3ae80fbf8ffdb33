import { LINE_DIRECTIONS } from '@gridgames/core';
import type { Shape } from '../encoding';

/** The places for a line on a board, which depend on its shape alone. */
export interface Lines {
  readonly shape: Shape;
  /** The lines through cell c are `through[firstThrough[c]]` up to those of cell c + 1. */
  readonly firstThrough: Int32Array;
  readonly through: Int32Array;
  readonly cellSums: Int32Array;
}

let lastLines: Lines | undefined;

export function linesOf(shape: Shape): Lines {
  const { rows, cols, connect } = shape;
  const last = lastLines?.shape;
  if (last?.rows === rows && last.cols === cols && last.connect === connect) return lastLines!;

  const byCell = Array.from({ length: rows * cols }, (): number[] => []);
  const cellSums: number[] = [];
  for (const [down, right] of LINE_DIRECTIONS) {
    for (let start = 0; start < byCell.length; start++) {
      const endRow = Math.floor(start / cols) + down * (connect - 1);
      const endCol = (start % cols) + right * (connect - 1);
      if (endRow >= rows || endCol < 0 || endCol >= cols) continue;
      let sum = 0;
      for (let step = 0, cell = start; step < connect; step++, cell += down * cols + right) {
        byCell[cell]!.push(cellSums.length);
        sum += cell;
      }
      cellSums.push(sum);
    }
  }
  const firstThrough = new Int32Array(byCell.length + 1);
  const through = new Int32Array(cellSums.length * connect);
  for (const [cell, lines] of byCell.entries()) {
    through.set(lines, firstThrough[cell]!);
    firstThrough[cell + 1] = firstThrough[cell]! + lines.length;
  }
  lastLines = { shape, firstThrough, through, cellSums: Int32Array.from(cellSums) };
  return lastLines;
}
