/**
 * Pictures of Othello.
 *
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { Othello } from '@gridgames/othello';
 * import { toSvg } from '@gridgames/othello/svg';
 *
 * writeFileSync('othello.svg', toSvg(Othello.fromNotation('f5d6'), { size: 400 }));
 * ```
 *
 * @module @gridgames/othello/svg
 */

import { checkChoice } from '@gridgames/core';
import { boardToSvg, type SvgOptions } from '@gridgames/core/svg';
import { LOOK } from '../look';
import type { Othello, OthelloMove } from '../othello';

export type { BoardColors, Place, SvgOptions } from '@gridgames/core/svg';

/** An SVG file that stands alone, with coordinates, the last move and the legal moves. */
export function toSvg(position: Othello, options?: SvgOptions<OthelloMove>): string {
  checkChoice("The position's game", position?.game, ['othello'], 'wrong-game');
  return boardToSvg(LOOK, position, options);
}
