import type { PieceType, Point } from './pieces';
import type { RotationSystem } from './rules';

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

// SRS+ tries the same kicks for an I, in an order that is alike to the left and to the right.
// By the orientation that it turns from: the SRS tests in their new order, clockwise and then anticlockwise.
const SRS_PLUS_I_ORDER = [
  ['02134', '01243'],
  ['01234', '02143'],
  ['01234', '02143'],
  ['01234', '02143'],
];

// A half turn's tests, by the orientation that it turns from. These move the centre themselves.
// biome-ignore format: a table
const JLSTZ_HALF_TURNS: Offsets = [
  [[0, 0], [ 0,  1], [ 1,  1], [-1,  1], [ 1, 0], [-1, 0]],
  [[0, 0], [ 1,  0], [ 1,  2], [ 1,  1], [ 0, 2], [ 0, 1]],
  [[0, 0], [ 0, -1], [-1, -1], [ 1, -1], [-1, 0], [ 1, 0]],
  [[0, 0], [-1,  0], [-1,  2], [-1,  1], [ 0, 2], [ 0, 1]],
];

// biome-ignore format: a table
const I_HALF_TURNS: Offsets = [
  [[ 1, -1], [ 1,  0]],
  [[-1, -1], [ 0, -1]],
  [[-1,  1], [-1,  0]],
  [[ 1,  1], [ 0,  1]],
];

function srsKicks(type: PieceType, from: number, to: number): Point[] {
  const offsets = type === 'I' ? I_OFFSETS : type === 'O' ? O_OFFSETS : JLSTZ_OFFSETS;
  return offsets[from]!.map(([x, y], test) => {
    const [toX, toY] = offsets[to]![test]!;
    return { x: x - toX, y: y - toY };
  });
}

/** The moves of the centre to try, in order, to turn clockwise by 1 to 3 quarters. Orientations count from north. */
export function kicksFor(type: PieceType, from: number, quarters: number, rotation: RotationSystem): Point[] {
  const kicks = srsKicks(type, from, (from + quarters) % 4);
  if (rotation === 'srs') return quarters === 2 ? [] : kicks;
  if (quarters === 2 && type !== 'O') {
    return (type === 'I' ? I_HALF_TURNS : JLSTZ_HALF_TURNS)[from]!.map(([x, y]) => ({ x, y }));
  }
  if (type !== 'I') return kicks;
  return [...SRS_PLUS_I_ORDER[from]![quarters === 1 ? 0 : 1]!].map((test) => kicks[Number(test)]!);
}
