import { kicksFor } from './kicks';
import {
  checkPiece,
  ORIENTATIONS,
  type Orientation,
  PIECE_TYPES,
  type Piece,
  type PieceType,
  type Point,
} from './pieces';
import type { RotationSystem } from './rules';

/** A piece type in one orientation, in the form that makes a collision test a few bit operations. */
export interface Shape {
  readonly type: PieceType;
  readonly orientation: Orientation;
  /** Its place among all 28: four for each of PIECE_TYPES. */
  readonly index: number;
  /** Offsets from the centre, as are the four bounds. */
  readonly cells: readonly Point[];
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** A bit mask for each row from `bottom` up. Bit 0 is the column `left`. */
  readonly rows: readonly number[];
  readonly cw: Rotation;
  readonly ccw: Rotation;
  /** It has no kicks, and so always fails, where the rules have no half turn. */
  readonly half: Rotation;
  /** The first orientation with these cells. An I, O, S or Z has the same in more than one. */
  readonly canonical: Shape;
}

/** Where a turn leads, and the kicks to try. */
export interface Rotation {
  readonly shape: Shape;
  readonly kicks: readonly Point[];
  /** The number of its first kick. A half turn's follow a quarter turn's five, so that spins can tell them apart. */
  readonly firstKick: number;
}

// biome-ignore format: a table
const NORTH_CELLS: Readonly<Record<PieceType, readonly (readonly [x: number, y: number])[]>> = {
  I: [[-1, 0], [0, 0], [1, 0], [ 2, 0]],
  O: [[ 0, 0], [1, 0], [0, 1], [ 1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [ 0, 1]],
  L: [[-1, 0], [0, 0], [1, 0], [ 1, 1]],
  J: [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [ 1, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [ 1, 0]],
};

function outline(type: PieceType, turns: number): Omit<Shape, 'cw' | 'ccw' | 'half' | 'canonical'> {
  let cells = NORTH_CELLS[type].map(([x, y]) => ({ x, y }));
  // `| 0` turns -0, which is not stored as an integer, into 0.
  for (let turn = 0; turn < turns; turn++) cells = cells.map(({ x, y }) => ({ x: y, y: -x | 0 }));
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const rows: number[] = [];
  for (let row = bottom; row <= top; row++) {
    rows.push(cells.reduce((mask, { x, y }) => (y === row ? mask | (1 << (x - left)) : mask), 0));
  }
  const index = PIECE_TYPES.indexOf(type) * 4 + turns;
  return { type, orientation: ORIENTATIONS[turns]!, index, cells, left, right, bottom, top, rows };
}

function buildShapes(type: PieceType, system: RotationSystem): Shape[] {
  const shapes = ORIENTATIONS.map((_, turns) => outline(type, turns) as Shape);
  const turn = (from: number, quarters: number): Rotation => ({
    shape: shapes[(from + quarters) % 4]!,
    kicks: kicksFor(type, from, quarters, system),
    firstKick: quarters === 2 ? 5 : 0,
  });
  return shapes.map((shape, from) =>
    Object.assign(shape, {
      cw: turn(from, 1),
      ccw: turn(from, 3),
      half: turn(from, 2),
      canonical: shapes.find(({ rows }) => rows.join() === shape.rows.join())!,
    }),
  );
}

const shapeSets = new Map<RotationSystem, Map<PieceType, readonly Shape[]>>();

/** Each type's four shapes, clockwise from north. */
export function shapeSet(system: RotationSystem): ReadonlyMap<PieceType, readonly Shape[]> {
  if (!shapeSets.has(system)) {
    shapeSets.set(system, new Map(PIECE_TYPES.map((type) => [type, buildShapes(type, system)])));
  }
  return shapeSets.get(system)!;
}

/** The rotation system matters only to a shape that will be turned. */
export function shapesOf(type: PieceType, system: RotationSystem = 'srs'): readonly Shape[] {
  return shapeSet(system).get(type)!;
}

/** The shape of a piece that a caller gave, which is refused if it is no piece. */
export function shapeOf(piece: Piece, system?: RotationSystem): Shape {
  checkPiece(piece);
  return shapesOf(piece.type, system)[ORIENTATIONS.indexOf(piece.orientation)]!;
}

export function pieceAt({ type, orientation }: Shape, x: number, y: number): Piece {
  return { type, orientation, x, y };
}

/** The four cells that a piece covers. */
export function cellsOf(piece: Piece): readonly Point[] {
  return shapeOf(piece).cells.map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }));
}
