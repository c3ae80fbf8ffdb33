import { checkInteger, defineGridGame, Grid, type GridGame, type GridPosition } from '@gridgames/core';
import { splitColumns, TOKENS } from './notation';
import { ConnectFourPosition } from './position';

/** The board, and the line that wins on it. Each is from 1 to 32. */
export interface ConnectFourOptions {
  /** 6 unless given. */
  rows?: number;
  /** 7 unless given. */
  cols?: number;
  /** How many in a row win, 4 unless given. A longer line wins too. */
  connect?: number;
}

/**
 * A game of Connect Four; immutable. A move is a column from 0, and `legalMoves` lists them from left to right.
 *
 * Notation counts from 1: "4453", or "4 4 5 3", which boards of over 9 columns need.
 * On a narrower board a mixture such as "13712 3" is refused, since it may be a position and its score.
 */
export interface ConnectFour extends GridPosition<ConnectFour, number> {
  readonly game: 'connect-four';
  readonly options: Readonly<Required<ConnectFourOptions>>;
  /** Whether a column has no disc. */
  isColumnEmpty(col: number): boolean;
  /** Whether a column has no room. */
  isColumnFull(col: number): boolean;
  /** The row that a disc would land on; null when the column is full. */
  landingRow(col: number): number | null;
}

const MAX_SIDE = 32;

/**
 * Starts and loads games. The default tokens are red for player 1 and yellow for player 2.
 * `toString()` has a line per row, such as "0 0 R Y R 0 0".
 *
 * @example
 * ```ts
 * import { ConnectFour } from '@gridgames/connect-four';
 *
 * const game = ConnectFour.fromNotation('445566').play(2);
 * console.log(game.outcome); // { kind: 'win', winner: 1 }
 * ```
 */
export const ConnectFour: GridGame<ConnectFour, ConnectFourOptions> = /* @__PURE__ */ defineGridGame<
  ConnectFour,
  ConnectFourOptions
>({
  id: 'connect-four',
  tokens: TOKENS,
  defaults: { rows: 6, cols: 7, connect: 4 },
  checkOptions(options) {
    for (const [name, value] of Object.entries(options)) checkInteger(name, value, 1, MAX_SIDE);
  },
  sizeOptions: ({ rows, cols }) => ({ rows, cols }),
  usualBoard: ({ rows, cols }) => Grid.empty(rows, cols),
  setUp: (grid, turn, options) => ConnectFourPosition.setUp(grid, turn, options),
  splitNotation: (text, { cols }) => splitColumns(text, cols),
});
