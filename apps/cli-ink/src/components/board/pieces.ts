// Pieces at every size. A large one is drawn in half blocks, two square pixels to a character.
import type { Piece } from '@gridgames/core';
import { settings } from '../../storage/settings';
import { hasColor, paint } from '../paint';

/** A board's cell, in characters. A column at each side is kept for marks. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

export const SMALLEST_CELL: CellSize = { width: 3, height: 1 };
const LARGE_CELLS: readonly CellSize[] = [
  { width: 11, height: 5 },
  { width: 9, height: 4 },
  { width: 7, height: 3 },
  { width: 6, height: 2 },
];

/** Two lines are too few to draw a circle in half blocks and leave a gap under it. */
const TWO_LINE_PIECES = { disc: ['▟██▙', '▝▀▀▘'], ring: ['▞▀▀▚', '▝▀▀▘'], cross: ['▝▙▟▘', '▝▘▝▘'] };
const HALF_BLOCKS = ' ▀▄█';

/** Without colour or blocks, a letter tells the sides apart better than any shape. */
const usesLetters = () => !hasColor || settings.current.ascii;

/** Largest first. */
export function cellSizes(): readonly CellSize[] {
  return usesLetters() ? [SMALLEST_CELL] : [...LARGE_CELLS, SMALLEST_CELL];
}

function isInked(shape: Piece['shape'], diameter: number, x: number, y: number): boolean {
  if (y >= diameter) return false;
  const [dx, dy] = [Math.abs(x - (diameter - 1) / 2), Math.abs(y - (diameter - 1) / 2)];
  if (shape === 'cross') return dx === dy;
  const depth = diameter / 2 - Math.hypot(dx, dy);
  return depth > 0.1 && (shape === 'disc' || depth < diameter / 5);
}

/** The lines of a piece, each two narrower than its cell. `isOnEdge` shows it halfway through a flip. */
export function drawPiece(piece: Piece, { width, height }: CellSize, isOnEdge = false): string[] {
  const ink = paint.hex(piece.color).bold;
  if (height === 1) {
    const glyph =
      usesLetters() || piece.symbol === piece.name ? piece.symbol : piece.shape === 'disc' ? '●' : '○';
    return [ink(isOnEdge ? '|' : glyph)];
  }
  if (height === 2)
    return (isOnEdge ? [' ▐▌ ', ' ▝▘ '] : TWO_LINE_PIECES[piece.shape]).map((line) => ink(line));
  const diameter = width - 2;
  const pixel = (x: number, y: number) =>
    Number(
      isOnEdge ? y < diameter && Math.abs(x - (diameter - 1) / 2) < 1 : isInked(piece.shape, diameter, x, y),
    );
  return Array.from({ length: height }, (_, line) =>
    ink(
      Array.from(
        { length: diameter },
        (_, x) => HALF_BLOCKS[pixel(x, 2 * line) + 2 * pixel(x, 2 * line + 1)],
      ).join(''),
    ),
  );
}
