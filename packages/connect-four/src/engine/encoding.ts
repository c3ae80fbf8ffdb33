import type { ConnectFour } from '../connect-four';

/** A board's size, and the line that wins on it. */
export type Shape = ConnectFour['options'];

/** The discs on a board, with no colours and no history. */
export interface Columns {
  readonly heights: readonly number[];
  /** For each column, bit i is set if its disc i, from the bottom, belongs to the player to move. */
  readonly movers: readonly number[];
}

/** A position as plain data. */
export interface EncodedPosition extends Columns {
  readonly shape: Shape;
  readonly empties: number;
  /** From the book, which leaves the search only to find the moves that reach it. */
  score?: number;
}

export function encode({ grid, turn, options }: ConnectFour): EncodedPosition {
  const { rows, cols, connect } = options;
  const heights = new Array<number>(cols);
  const movers = new Array<number>(cols);
  let empties = rows * cols;
  for (let col = 0; col < cols; col++) {
    let height = 0;
    let bits = 0;
    for (; height < rows; height++) {
      const disc = grid.at(rows - 1 - height, col);
      if (!disc) break;
      if (disc === turn) bits |= 1 << height;
    }
    heights[col] = height;
    movers[col] = bits;
    empties -= height;
  }
  return { shape: { rows, cols, connect }, heights, movers, empties, score: undefined };
}

export function isStandard({ rows, cols, connect }: Shape): boolean {
  return rows === 6 && cols === 7 && connect === 4;
}

/** The columns with room, from the centre outwards. */
export function openColumns({ shape, heights }: EncodedPosition): number[] {
  const open = [];
  for (let step = 0; step < shape.cols; step++) {
    const col = ((shape.cols - 1) >> 1) + (step & 1 ? (step + 1) >> 1 : -(step >> 1));
    if (heights[col]! < shape.rows) open.push(col);
  }
  return open;
}
