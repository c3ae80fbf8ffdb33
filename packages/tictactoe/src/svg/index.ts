/**
 * Pictures of tic-tac-toe and gomoku.
 *
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { TicTacToe } from '@gridgames/tictactoe';
 * import { toSvg } from '@gridgames/tictactoe/svg';
 *
 * writeFileSync('tictactoe.svg', toSvg(TicTacToe.fromNotation('b2 a1'), { coordinates: false }));
 * ```
 *
 * @module @gridgames/tictactoe/svg
 */

import { checkChoice } from '@gridgames/core';
import { boardToSvg, type SvgOptions } from '@gridgames/core/svg';
import { GOMOKU_LOOK, TIC_TAC_TOE_LOOK } from '../look';
import type { TicTacToe } from '../tictactoe';

export type { BoardColors, Place, SvgOptions } from '@gridgames/core/svg';

/** An SVG file that stands alone, with coordinates, the last move and the winning line. From five in a row up, it is a gomoku board. */
export function toSvg(position: TicTacToe, options?: SvgOptions<number>): string {
  checkChoice("The position's game", position?.game, ['tictactoe'], 'wrong-game');
  return boardToSvg(position.options.connect >= 5 ? GOMOKU_LOOK : TIC_TAC_TOE_LOOK, position, options);
}
