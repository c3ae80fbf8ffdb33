import { kicksBetween } from './kicks';
import {
  checkPiece,
  ORIENTATIONS,
  type Orientation,
  PIECE_TYPES,
  type Piece,
  type PieceType,
  type Point,
} from './pieces';

/** A piece type in one orientation, in the form that makes a collision test a few bit operations. */
export interface Shape {
  readonly type: PieceType;
  readonly orientation: Orientation;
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
}

/** Where a turn leads, and the kicks to try. */
export interface Rotation {
  readonly shape: Shape;
  readonly kicks: readonly Point[];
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

function outline(type: PieceType, turns: number): Omit<Shape, 'cw' | 'ccw'> {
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
  return { type, orientation: ORIENTATIONS[turns]!, cells, left, right, bottom, top, rows };
}

function buildShapes(type: PieceType): Shape[] {
  const shapes = ORIENTATIONS.map((_, turns) => outline(type, turns) as Shape);
  const rotation = (from: number, to: number) => ({
    shape: shapes[to]!,
    kicks: kicksBetween(type, from, to),
  });
  return shapes.map((shape, from) =>
    Object.assign(shape, { cw: rotation(from, (from + 1) % 4), ccw: rotation(from, (from + 3) % 4) }),
  );
}

let shapesByType: Map<PieceType, readonly Shape[]> | undefined;

/** A type's four shapes, clockwise from north. */
export function shapesOf(type: PieceType): readonly Shape[] {
  shapesByType ??= new Map(PIECE_TYPES.map((each) => [each, buildShapes(each)]));
  return shapesByType.get(type)!;
}

/** The shape of a piece that a caller gave, which is refused if it is no piece. */
export function shapeOf(piece: Piece): Shape {
  checkPiece(piece);
  return shapesOf(piece.type)[ORIENTATIONS.indexOf(piece.orientation)]!;
}

export function pieceAt({ type, orientation }: Shape, x: number, y: number): Piece {
  return { type, orientation, x, y };
}

/** The four cells that a piece covers. */
export function cellsOf(piece: Piece): readonly Point[] {
  return shapeOf(piece).cells.map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }));
}
