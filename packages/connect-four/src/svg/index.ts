/**
 * Pictures of Connect Four.
 *
 * ```ts
 * import { writeFileSync } from 'node:fs';
 * import { ConnectFour } from '@gridgames/connect-four';
 * import { toSvg } from '@gridgames/connect-four/svg';
 *
 * writeFileSync('connect-four.svg', toSvg(ConnectFour.fromNotation('4453'), { marks: [3] }));
 * ```
 *
 * @module @gridgames/connect-four/svg
 */

import { checkChoice } from '@gridgames/core';
import { boardToSvg, type SvgOptions } from '@gridgames/core/svg';
import type { ConnectFour } from '../connect-four';
import { LOOK } from '../look';

export type { BoardColors, Place, SvgOptions } from '@gridgames/core/svg';

/** An SVG file that stands alone, with the columns' numbers, the last move and the winning line. */
export function toSvg(position: ConnectFour, options?: SvgOptions<number>): string {
  checkChoice("The position's game", position?.game, ['connect-four'], 'wrong-game');
  return boardToSvg(LOOK, position, options);
}
