import { checkChoice, checkIsPosition } from './checks';
import { Grid } from './grid';
import type { GridPosition } from './grid-position';
import { writeKey } from './key';
import type { BoardSize } from './notation';
import type { Player } from './player';
import type { MoveOf } from './position';

/** A way to see a board: `mirror` swaps left and right, `flip` top and bottom, and the rotations are clockwise. */
export type Symmetry =
  'identity' | 'mirror' | 'flip' | 'rotate-90' | 'rotate-180' | 'rotate-270' | 'transpose' | 'anti-transpose';

/** What a game tells core about its symmetries. */
export interface SymmetryRules<P, Move> {
  /** Those that its rules allow, `identity` first; all eight unless given. Core leaves out those that a board's shape does not. */
  readonly symmetries?: readonly Symmetry[];
  /** The image of a move. */
  transformMove(move: Move, symmetry: Symmetry, size: BoardSize): Move;
  /** A start position with this board. */
  setUp(grid: Grid<Player>, turn: Player, options: object): P;
}

/** Each symmetry as three steps, in this order: swap rows with columns, reverse the rows, reverse the columns. */
const STEPS: Readonly<Record<Symmetry, { swap?: true; rows?: true; cols?: true }>> = {
  identity: {},
  mirror: { cols: true },
  flip: { rows: true },
  'rotate-90': { swap: true, cols: true },
  'rotate-180': { rows: true, cols: true },
  'rotate-270': { swap: true, rows: true },
  transpose: { swap: true },
  'anti-transpose': { swap: true, rows: true, cols: true },
};

function inverseOf(symmetry: Symmetry): Symmetry {
  if (symmetry === 'rotate-90') return 'rotate-270';
  return symmetry === 'rotate-270' ? 'rotate-90' : symmetry;
}

/** Where a square, `row * cols + col`, goes under a symmetry that the board's shape allows. */
export function transformSquare(square: number, symmetry: Symmetry, { rows, cols }: BoardSize): number {
  const steps = STEPS[symmetry];
  const row = steps.swap ? square % cols : Math.floor(square / cols);
  const col = steps.swap ? Math.floor(square / cols) : square % cols;
  return (steps.rows ? rows - 1 - row : row) * cols + (steps.cols ? cols - 1 - col : col);
}

function transformGrid(grid: Grid<Player>, symmetry: Symmetry): (Player | null)[][] {
  const inverse = inverseOf(symmetry);
  return grid.cells.map((cells, row) =>
    cells.map((_, col) => {
      const source = transformSquare(row * grid.cols + col, inverse, grid);
      return grid.at(Math.floor(source / grid.cols), source % grid.cols);
    }),
  );
}

/** The symmetries that this game's rules and board allow: two for Connect Four, eight on a square board, and four on an oblong one. */
export function symmetriesOf<P extends GridPosition<P>>(position: P): readonly Symmetry[] {
  checkIsPosition('position', position);
  if (!position.symmetryRules) return ['identity'];
  const { symmetries = Object.keys(STEPS) as Symmetry[] } = position.symmetryRules;
  const { rows, cols } = position.start.grid;
  return symmetries.filter((symmetry) => rows === cols || !STEPS[symmetry].swap);
}

function checkSymmetry<P extends GridPosition<P>>(position: P, symmetry: Symmetry): void {
  checkChoice('On this board, a symmetry', symmetry, symmetriesOf(position));
}

// Many positions share a start, and setting one up is most of the cost of a short game's image.
const startImages = /* @__PURE__ */ new WeakMap<object, Partial<Record<Symmetry, unknown>>>();

function startImage<P extends GridPosition<P>>({ start }: P, symmetry: Symmetry): P {
  if (symmetry === 'identity') return start;
  const images = startImages.get(start) ?? {};
  startImages.set(start, images);
  images[symmetry] ??= start.symmetryRules!.setUp(
    Grid.fromRows(transformGrid(start.grid, symmetry)),
    start.turn,
    start.options,
  );
  return images[symmetry] as P;
}

/**
 * Rotates or mirrors a whole game, its start and moves included.
 *
 * @example
 * ```ts
 * import { ConnectFour, transform } from '@gridgames/connect-four';
 *
 * console.log(transform(ConnectFour.fromNotation('4453'), 'mirror').toNotation()); // 4435
 * ```
 */
export function transform<P extends GridPosition<P>>(position: P, symmetry: Symmetry): P {
  checkSymmetry(position, symmetry);
  if (symmetry === 'identity') return position;
  const rules = position.symmetryRules!;
  const { grid } = position.start;
  let image = startImage(position, symmetry);
  for (const move of position.moves()) image = image.play(rules.transformMove(move, symmetry, grid));
  return image;
}

/** The move in `transform(position, symmetry)` that matches this one. It must be on the board, but need not be legal. */
export function transformMove<P extends GridPosition<P>>(
  position: P,
  move: MoveOf<P>,
  symmetry: Symmetry,
): MoveOf<P> {
  checkSymmetry(position, symmetry);
  // Refuses what is no move of this board.
  position.formatMove(move);
  return position.symmetryRules?.transformMove(move, symmetry, position.start.grid) ?? move;
}

function imageKey<P extends GridPosition<P>>({ game, options, grid, turn }: P, symmetry: Symmetry): string {
  return writeKey(game, options, transformGrid(grid, symmetry), turn);
}

/** The items whose text sorts first. */
function least<T>(items: readonly T[], textOf: (item: T) => string): readonly T[] {
  if (items.length === 1) return items;
  const texts = items.map(textOf);
  const first = [...texts].sort()[0];
  return items.filter((_, index) => texts[index] === first);
}

/**
 * Picks one orientation of a game, the same for all its rotations and reflections: `position` is `transform(given, symmetry)`, and `inverse` leads back.
 * Where only some orientations have the usual start, as in Othello, it picks one of those, so that its notation loads.
 * To match boards however they were reached or set up, use {@link canonicalKey}.
 *
 * @example
 * ```ts
 * import { canonical, Othello } from '@gridgames/othello';
 *
 * const [a, b] = ['f5d6', 'c4e3'].map((moves) => canonical(Othello.fromNotation(moves)).position);
 * console.log(a!.toNotation() === b!.toNotation()); // true
 * ```
 */
export function canonical<P extends GridPosition<P>>(
  given: P,
): { position: P; symmetry: Symmetry; inverse: Symmetry } {
  const all = symmetriesOf(given);
  const usual = all.filter((symmetry) => !startImage(given, symmetry).toJSON().start);
  const byBoard = least(usual.length > 0 ? usual : all, (symmetry) => imageKey(given, symmetry));
  // A symmetrical board may have been reached by moves that are not.
  const symmetry = least(byBoard, (tied) => JSON.stringify(transform(given, tied)))[0]!;
  return { position: transform(given, symmetry), symmetry, inverse: inverseOf(symmetry) };
}

/** A key that is the same for all rotations and reflections of a position. Like `key()`, it ignores the moves that led there. */
export function canonicalKey<P extends GridPosition<P>>(position: P): string {
  const keys = symmetriesOf(position).map((symmetry) => imageKey(position, symmetry));
  return keys.sort()[0]!;
}
