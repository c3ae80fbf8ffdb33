import type { PieceType, Point } from './pieces';

// SRS gives each orientation (north, east, south, west) a list of offsets. Test n of a turn moves the
// centre by offset n of the old orientation less offset n of the new one.
type Offsets = readonly (readonly (readonly [x: number, y: number])[])[];

// biome-ignore format: a table
const JLSTZ_OFFSETS: Offsets = [
  [[0, 0], [ 0, 0], [ 0,  0], [0, 0], [ 0, 0]],
  [[0, 0], [ 1, 0], [ 1, -1], [0, 2], [ 1, 2]],
  [[0, 0], [ 0, 0], [ 0,  0], [0, 0], [ 0, 0]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];

// biome-ignore format: a table
const I_OFFSETS: Offsets = [
  [[ 0, 0], [-1, 0], [ 2, 0], [-1,  0], [ 2,  0]],
  [[-1, 0], [ 0, 0], [ 0, 0], [ 0,  1], [ 0, -2]],
  [[-1, 1], [ 1, 1], [-2, 1], [ 1,  0], [-2,  0]],
  [[ 0, 1], [ 0, 1], [ 0, 1], [ 0, -1], [ 0,  2]],
];

const O_OFFSETS: Offsets = [[[0, 0]], [[0, -1]], [[-1, -1]], [[-1, 0]]];

/** The moves of the centre to try, in order, for a turn between two orientations, counted from north. */
export function kicksBetween(type: PieceType, from: number, to: number): Point[] {
  const offsets = type === 'I' ? I_OFFSETS : type === 'O' ? O_OFFSETS : JLSTZ_OFFSETS;
  return offsets[from]!.map(([x, y], test) => {
    const [toX, toY] = offsets[to]![test]!;
    return { x: x - toX, y: y - toY };
  });
}
