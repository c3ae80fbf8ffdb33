import {
  type Coord,
  checkInteger,
  defineGridGame,
  GameError,
  type GridGame,
  type GridPosition,
  type Player,
} from '@gridgames/core';
import { splitTranscript, TOKENS } from './notation';
import { OthelloPosition, usualBoard } from './position';

/** A square, as row * size + col, or a pass. A stuck player's only legal move is 'pass'. */
export type OthelloMove = number | 'pass';

/** The size of the board. */
export interface OthelloOptions {
  /** Squares along a side: an even number from 4 to 16, and 8 unless given. */
  size?: number;
}

/**
 * A game of Othello; immutable. Black is player 1, and `legalMoves` lists squares in rising order.
 *
 * Notation, "f5d6c3", leaves out the passes between moves, and `fromNotation` puts them back.
 * A pass that is the last move is written, as "pa", and is played only if written.
 */
export interface Othello extends GridPosition<Othello, OthelloMove> {
  readonly game: 'othello';
  readonly options: { readonly size: number };
  /** How many discs each player has on the board. */
  readonly discs: Readonly<Record<Player, number>>;
  /** The official result, empty squares going to the winner; null until the game is over. */
  readonly finalScore: Readonly<Record<Player, number>> | null;
  /** Whether the game goes on, but the player to move has no square. */
  readonly mustPass: boolean;
  /** The discs that a move would turn over, in reading order; none for a pass or an illegal square. */
  flips(move: OthelloMove): readonly Coord[];
}

/** Plays a move from a record that may leave out forced passes. */
export function playWritten(position: Othello, move: OthelloMove): Othello {
  return (position.mustPass && move !== 'pass' ? position.play('pass') : position).play(move);
}

const MIN_SIZE = 4;
const MAX_SIZE = 16;

/**
 * Starts and loads games. The default tokens are X for black and O for white.
 *
 * @example
 * ```ts
 * import { Othello } from '@gridgames/othello';
 *
 * const game = Othello.fromNotation('e6f4e3f6g5d6e7f5c5');
 * console.log(game.finalScore); // { '1': 64, '2': 0 }
 * ```
 */
export const Othello: GridGame<Othello, OthelloOptions> = /* @__PURE__ */ defineGridGame<
  Othello,
  OthelloOptions
>({
  id: 'othello',
  tokens: TOKENS,
  defaults: { size: 8 },
  checkOptions({ size }) {
    if (checkInteger('size', size, MIN_SIZE, MAX_SIZE) % 2 !== 0) {
      throw new GameError('invalid-options', `size must be even, not ${size}.`);
    }
  },
  sizeOptions({ rows, cols }) {
    if (rows !== cols)
      throw new GameError('invalid-board', `The board must be square, not ${rows} by ${cols}.`);
    return { size: rows };
  },
  usualBoard: ({ size }) => usualBoard(size),
  setUp: (grid, turn, options) => OthelloPosition.setUp(grid, turn, options),
  splitNotation: splitTranscript,
  playWritten: (position, move) => playWritten(position, move as OthelloMove),
});
