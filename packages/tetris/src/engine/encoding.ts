// The rules and placements as the kernel reads them: see assembly/shapes.ts and assembly/evaluation.ts.

import { ORIENTATIONS, PIECE_TYPES } from '../pieces';
import type { RotationSystem, SpinRule } from '../rules';
import { attackFor } from '../scoring';
import { pieceAt, type Rotation, type Shape, shapesOf } from '../shapes';
import { type Placement, SPINS } from './placement';

export const MAX_COMBO = 15;
/** As an index into SPINS. */
export const IMMOBILE_SPINS: Readonly<Record<SpinRule, number>> = {
  't-spins': 0,
  'all-mini': 1,
  'all-spin': 2,
};
const SHAPE_BYTES = 64;

/** The kernel always makes a turn's full number of tests, and to try the last one again changes nothing. */
function padded({ shape, kicks }: Rotation, length: number) {
  return { shape, kicks: Array.from({ length }, (_, test) => kicks[test] ?? kicks.at(-1) ?? { x: 0, y: 0 }) };
}

function shapeBytes(shape: Shape): number[] {
  const { left, right, bottom, top, rows, cells, cw, ccw, half } = shape;
  const bytes = [
    ...[0, 1, 2, 3].flatMap((row) => [rows[row] ?? 0, 0]),
    ...[right - left + 1, top - bottom + 1, -left, -bottom],
    ...cells.flatMap(({ x, y }) => [x - left, y - bottom]),
    ...[padded(cw, 5), padded(ccw, 5), padded(half, 6)].flatMap(({ shape: to, kicks }) =>
      kicks.flatMap(({ x, y }) => [x + to.left - left, y + to.bottom - bottom]),
    ),
  ];
  return Array.from({ length: SHAPE_BYTES }, (_, index) => bytes[index] ?? 0);
}

export function shapeTable(rotation: RotationSystem): number[] {
  return PIECE_TYPES.flatMap((type) => shapesOf(type, rotation)).flatMap(shapeBytes);
}

export function attackTable(): number[] {
  const table: number[] = [];
  for (const spin of SPINS)
    for (let lines = 0; lines <= 4; lines++)
      for (const backToBack of [false, true])
        for (const perfect of [false, true])
          for (let combo = 0; combo <= MAX_COMBO; combo++)
            table.push(attackFor({ type: 'I', lines, spin, perfect, backToBack, combo: Math.max(combo, 1) }));
  return table;
}

export function encodeMove({ piece, spin }: Placement): number {
  const orientation = ORIENTATIONS.indexOf(piece.orientation);
  const { left, bottom } = shapesOf(piece.type)[orientation]!;
  const place = (piece.x + left) | ((piece.y + bottom) << 4);
  return place | (orientation << 10) | (PIECE_TYPES.indexOf(piece.type) << 12) | (SPINS.indexOf(spin) << 15);
}

export function decodeMove(move: number): Placement {
  const shape = shapesOf(PIECE_TYPES[(move >> 12) & 7]!)[(move >> 10) & 3]!;
  const piece = pieceAt(shape, (move & 15) - shape.left, ((move >> 4) & 63) - shape.bottom);
  return { piece, spin: SPINS[move >> 15]! };
}
