import type { Piece } from '../definition';
import type { Shape, Spot } from './shapes';

export function circle({ x, y }: Spot, r: number, attributes: Shape['attributes']): Shape {
  return { tag: 'circle', attributes: { cx: x, cy: y, r, ...attributes } };
}

export function ring(center: Spot, r: number, stroke: string, strokeWidth: number): Shape {
  return circle(center, r, { fill: 'none', stroke, strokeWidth });
}

/** A frame just inside a cell. */
export function box({ x, y }: Spot, stroke: string): Shape {
  const square = { x: x - 43, y: y - 43, width: 86, height: 86, rx: 12 };
  return { tag: 'rect', attributes: { ...square, fill: 'none', stroke, strokeWidth: 4 } };
}

export function cross({ x, y }: Spot, reach: number, stroke: string, strokeWidth: number): Shape {
  const side = 2 * reach;
  const d = `M${x - reach} ${y - reach}l${side} ${side}m0 ${-side}l${-side} ${side}`;
  return { tag: 'path', attributes: { d, stroke, strokeWidth, strokeLinecap: 'round' } };
}

/** Black or white, whichever shows better on a colour such as "#f43f3f". Null for a colour written another way. */
export function inkOn(color: string): string | null {
  const [red, green, blue] =
    /^#(\w\w)(\w\w)(\w\w)/
      .exec(color)
      ?.slice(1)
      .map((hex) => Number.parseInt(hex, 16)) ?? [];
  if (red === undefined) return null;
  return 0.3 * red + 0.59 * green! + 0.11 * blue! > 140 ? '#111418' : '#ffffff';
}

export interface PieceStyle {
  /** Noughts and crosses, as if by pen, and not discs. */
  readonly isWritten: boolean;
  /** Whether a 'ring' piece has a ridge, so that discs of two bright colours differ in more than hue. */
  readonly hasRidge: boolean;
  readonly radius: number;
  readonly outline: string;
}

export function pieceShapes(center: Spot, shape: Piece['shape'], color: string, style: PieceStyle): Shape[] {
  if (style.isWritten)
    return [shape === 'cross' ? cross(center, 24, color, 12) : ring(center, 27, color, 11)];
  const disc = circle(center, style.radius, { fill: color, stroke: style.outline, strokeWidth: 2.5 });
  return style.hasRidge && shape === 'ring' ? [disc, ring(center, 29, '#00000038', 5)] : [disc];
}
