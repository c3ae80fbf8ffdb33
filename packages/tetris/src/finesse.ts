import { checkChoice, GameError } from '@gridgames/core';
import { BOARD_HEIGHT, isInside, landingY, type Stack } from './collision';
import { FallingPiece } from './falling-piece';
import type { Piece } from './pieces';
import { DEFAULT_RULES, ROTATION_SYSTEMS, type RotationSystem } from './rules';
import { pieceAt, type Shape, shapeOf, shapesOf } from './shapes';

/** One key press: a tap, or a direction that is held until the piece meets the wall. */
export type FinessePress =
  'left' | 'right' | 'left-wall' | 'right-wall' | 'rotate-cw' | 'rotate-ccw' | 'rotate-180';

/** A piece that took more presses than it needed. */
export interface FinesseFault {
  /** Where it locked. */
  readonly piece: Piece;
  /** Which piece of the game it was, from 1. It is the latest while this equals `piecesPlaced`. */
  readonly pieceNumber: number;
  /** How many presses it took. */
  readonly presses: number;
  /** The fewest that would have done. */
  readonly fewest: readonly FinessePress[];
}

/** A game's finesse so far. */
export interface Finesse {
  /** How many pieces took more presses than they needed. */
  readonly faults: number;
  /** How many presses too many that was. */
  readonly extraPresses: number;
  readonly lastFault: FinesseFault | null;
}

export const NO_FAULTS: Finesse = /* @__PURE__ */ Object.freeze({
  faults: 0,
  extraPresses: 0,
  lastFault: null,
});

function slide(piece: FallingPiece, dx: number): void {
  while (piece.canShift(dx)) piece.shift(dx);
}

const PRESSES: readonly (readonly [FinessePress, (piece: FallingPiece) => unknown])[] = [
  ['left', (piece) => piece.shift(-1)],
  ['right', (piece) => piece.shift(1)],
  ['left-wall', (piece) => slide(piece, -1)],
  ['right-wall', (piece) => slide(piece, 1)],
  ['rotate-cw', (piece) => piece.rotate(piece.shape.cw)],
  ['rotate-ccw', (piece) => piece.rotate(piece.shape.ccw)],
  ['rotate-180', (piece) => piece.rotate(piece.shape.half)],
];

/** The fewest presses, by a shape's index and then its leftmost column. Each is made when it is first needed. */
type Tables = (readonly FinessePress[])[][];

const srsTables: Tables = [];
const srsPlusTables: Tables = [];

/** Breadth first on an empty board. Orientations that cover the same cells share a table. */
function fillTables(tables: Tables, shapes: readonly Shape[]): void {
  for (const shape of shapes) tables[shape.index] = tables[shape.canonical.index] ?? [];
  const seen = new Set<string>();
  const queue = [{ piece: FallingPiece.spawn([], shapes[0]!, Infinity)!, presses: [] as FinessePress[] }];
  for (const { piece, presses } of queue) {
    const key = piece.shape.orientation + piece.x;
    if (seen.has(key)) continue;
    seen.add(key);
    tables[piece.shape.index]![piece.x + piece.shape.left] ??= presses;
    for (const [press, move] of PRESSES) {
      const moved = piece.clone();
      move(moved);
      queue.push({ piece: moved, presses: [...presses, press] });
    }
  }
}

function fewestFor(shape: Shape, x: number, rotation: RotationSystem): readonly FinessePress[] {
  const tables = rotation === 'srs' ? srsTables : srsPlusTables;
  if (!tables[shape.index]) fillTables(tables, shapesOf(shape.type, rotation));
  return tables[shape.index]![x + shape.left]!;
}

/**
 * The fewest presses that bring a new piece over these cells of an empty board. The hard drop is free,
 * and the piece's y does not matter.
 * @throws GameError 'off-board' if it sticks out of a wall.
 *
 * ```ts
 * import { fewestPresses } from '@gridgames/tetris';
 *
 * console.log(fewestPresses({ type: 'T', orientation: 'east', x: 0, y: 1 })); // ['rotate-cw', 'left-wall']
 * ```
 */
export function fewestPresses(piece: Piece, rotation = DEFAULT_RULES.rotation): readonly FinessePress[] {
  const shape = shapeOf(piece, checkChoice('rotation', rotation, ROTATION_SYSTEMS));
  if (isInside(shape, piece.x, -shape.bottom)) return [...fewestFor(shape, piece.x, rotation)];
  throw new GameError('off-board', `The ${piece.type} at x ${piece.x} is off the board.`);
}

/** The finesse after a lock. A piece that was soft dropped, or that no straight drop could place, is excused. */
export function judgeFinesse(
  before: Finesse,
  stack: Stack,
  { shape, x, y, presses, wasSoftDropped }: FallingPiece,
  rotation: RotationSystem,
  pieceNumber: number,
): Finesse {
  if (presses === 0 || wasSoftDropped) return before;
  const fewest = fewestFor(shape, x, rotation);
  if (presses <= fewest.length || landingY(stack, shape, x, BOARD_HEIGHT - 1 - shape.top) !== y)
    return before;
  return {
    faults: before.faults + 1,
    extraPresses: before.extraPresses + presses - fewest.length,
    lastFault: { piece: pieceAt(shape, x, y), pieceNumber, presses, fewest },
  };
}
