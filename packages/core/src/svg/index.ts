/**
 * Pictures of any board game, from its definition: as an SVG file, or as shapes for a view of your own.
 *
 * ```ts
 * import { boardToSvg } from '@gridgames/core/svg';
 * import { othello } from '@gridgames/othello/definition';
 *
 * console.log(boardToSvg(othello, othello.rules.create()).slice(0, 4)); // <svg
 * ```
 *
 * @module @gridgames/core/svg
 */

export {
  type BoardDrawing,
  boardToSvg,
  type DrawingOptions,
  defaultColors,
  defaultPieces,
  drawBoard,
  drawPiece,
  type SvgOptions,
} from './board';
export { cellFinder, type Place } from './places';
export {
  checkColor,
  checkList,
  type Drawing,
  mergeColors,
  type Shape,
  type Spot,
  textShape,
  writeSvg,
} from './shapes';
export type { BoardColors } from './surfaces';
