import type { Piece } from '@gridgames/core';
import type { Canvas, Color } from './canvas';
import { colorOf, isMark } from './theme';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

function stamp(
  canvas: Canvas,
  { x, y }: Spot,
  diameter: number,
  color: Color,
  isInked: (dx: number, dy: number) => boolean,
): void {
  const radius = diameter / 2;
  canvas.fill(x - radius, y - radius, diameter, diameter, color, (px, py) =>
    isInked(Math.abs(px - x), Math.abs(py - y)),
  );
}

export function drawDisc(canvas: Canvas, centre: Spot, diameter: number, color: Color): void {
  stamp(canvas, centre, diameter, color, (dx, dy) => Math.hypot(dx, dy) <= diameter / 2);
}

/** A disc is solid, since its colour tells whose it is. `isOnEdge` shows it halfway through a flip. */
export function drawPiece(
  canvas: Canvas,
  centre: Spot,
  diameter: number,
  piece: Piece,
  isOnEdge = false,
): void {
  const stroke = Math.max(1, diameter / 7);
  stamp(canvas, centre, diameter, colorOf(piece), (dx, dy) => {
    const depth = diameter / 2 - Math.hypot(dx, dy);
    if (isOnEdge) return dx < stroke;
    if (!isMark(piece)) return depth >= 0;
    return piece.shape === 'cross' ? Math.abs(dx - dy) < 0.7 * stroke : depth >= 0 && depth < 1.2 * stroke;
  });
}
