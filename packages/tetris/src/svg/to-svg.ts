import { checkChoice, checkInteger, checkOptions, describeValue, GameError } from '@gridgames/core';
import {
  checkColor,
  checkList,
  mergeColors,
  type Shape,
  type Spot,
  textShape,
  writeSvg,
} from '@gridgames/core/svg';
import type { Board } from '../board';
import { BOARD_HEIGHT, BOARD_WIDTH, VISIBLE_HEIGHT } from '../collision';
import type { Cell, PieceType, Point } from '../pieces';
import { cellsOf } from '../shapes';
import type { TetrisState } from '../state';

/** A game's state, or a board with any parts of one, such as a fumen's page. */
export type TetrisScene = Pick<TetrisState, 'board'> & Partial<TetrisState>;

/** A colour for each kind of cell, for the surround, an empty cell, text, the last piece's outline and the marks. */
export type TetrisColors = Readonly<Record<Cell | 'board' | 'cell' | 'text' | 'last' | 'mark', string>>;

/** The options of Tetris's {@link toSvg}. */
export interface TetrisSvgOptions {
  /** Whether to number the columns and rows, from 1. True unless given. */
  readonly coordinates?: boolean;
  /** Whether to outline the piece that locked last. True unless given. */
  readonly lastMove?: boolean;
  /** The least number of rows to show. Unless given, 20 for a game, and for a board two more than it fills. */
  readonly rows?: number;
  /** Cells to ring, each alone or with a colour. */
  readonly marks?: Iterable<Point | readonly [cell: Point, color: string]>;
  /** Short texts by cell. They stay text, whatever they contain. */
  readonly labels?: Iterable<readonly [cell: Point, text: string | number]>;
  /** The width in pixels, up to 16,384; the height follows. Unless given, a cell is 30 wide. */
  readonly size?: number;
  /** Colours in place of the usual ones. */
  readonly colors?: Partial<TetrisColors>;
}

/** What {@link toSvg} draws with unless it is given others. They all show on a dark well. */
export const DEFAULT_COLORS: TetrisColors = {
  I: '#2fd0e8',
  O: '#ffd23f',
  T: '#b675f5',
  L: '#ff9838',
  J: '#5c8cff',
  S: '#4cd471',
  Z: '#f8566a',
  G: '#8790a5',
  board: '#12151d',
  cell: '#1f2431',
  text: '#c9cfdd',
  last: '#ffffff',
  mark: '#ffffff',
};

// In the drawing's units.
const CELL = 100;
const RIM = 40;
const GUTTER = 90;
const PANEL = 400;
const PREVIEW_CELL = 70;
const PREVIEW_HEIGHT = 200;
const PIXELS_A_UNIT = 0.3;

function square({ x, y }: Spot, side: number, attributes: Shape['attributes']): Shape {
  const corner = { x: x - side / 2, y: y - side / 2 };
  return { tag: 'rect', attributes: { ...corner, width: side, height: side, rx: side / 8, ...attributes } };
}

function block(center: Spot, fill: string, cell = CELL): Shape[] {
  return [
    square(center, cell * 0.94, { fill }),
    square(center, cell * 0.6, { fill: '#ffffff', opacity: 0.18 }),
  ];
}

function outline(center: Spot, stroke: string): Shape {
  return square(center, CELL - 14, { fill: 'none', stroke, strokeWidth: 7 });
}

/** A piece as it spawns, centred on a spot. */
function preview({ x, y }: Spot, type: PieceType, colors: TetrisColors): Shape[] {
  const cells = cellsOf({ type, orientation: 'north', x: 0, y: 0 });
  const middle = (axis: 'x' | 'y') => {
    const values = cells.map((cell) => cell[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  };
  return cells.flatMap((cell) => {
    const center = {
      x: x + (cell.x - middle('x')) * PREVIEW_CELL,
      y: y - (cell.y - middle('y')) * PREVIEW_CELL,
    };
    return block(center, colors[type], PREVIEW_CELL);
  });
}

/** The hold, the queue and the figures, from the top down, and how far down they reach. */
function sidePanel(scene: TetrisScene, x: number, colors: TetrisColors): { shapes: Shape[]; bottom: number } {
  const shapes: Shape[] = [];
  let bottom = RIM;
  const nextSpot = (height: number) => {
    bottom += height;
    return { x, y: bottom - height / 2 };
  };
  const write = (text: string, size: number) =>
    shapes.push(textShape(nextSpot(70), text, colors.text, size, PANEL - RIM));
  const queues = { HOLD: scene.hold ? [scene.hold] : [], NEXT: scene.next?.slice(0, 5) ?? [] };
  for (const [heading, types] of Object.entries(queues)) {
    if (types.length > 0) write(heading, 44);
    for (const type of types) shapes.push(...preview(nextSpot(PREVIEW_HEIGHT), type, colors));
  }
  for (const figure of ['score', 'lines', 'level'] as const) {
    if (scene[figure] === undefined) continue;
    nextSpot(40);
    write(figure.toUpperCase(), 44);
    write(`${scene[figure]}`, 70);
  }
  return { shapes, bottom };
}

/** Where the last piece's cells are now, after the rows that it cleared have gone. None if garbage has moved them since. */
function lastCells({ lastLock, board }: TetrisScene): Point[] {
  if (!lastLock) return [];
  const { piece, cleared } = lastLock;
  const cells = cellsOf(piece)
    .filter(({ y }) => y < BOARD_HEIGHT && !cleared.includes(y))
    .map(({ x, y }) => ({ x, y: y - cleared.filter((row) => row < y).length }));
  return cells.every(({ x, y }) => board.at(x, y) === piece.type) ? cells : [];
}

/** An SVG file that stands alone: of a board, or of a game's state with its falling piece, hold, queue and score. */
export function toSvg(subject: Board | TetrisScene, options: TetrisSvgOptions = {}): string {
  const scene = ((subject as TetrisScene)?.board ? subject : { board: subject }) as TetrisScene;
  const { board, piece, ghost } = scene;
  if (!Array.isArray(board?.stack)) {
    throw new GameError(
      'invalid-options',
      `Give a Tetris board or a game's state, not ${describeValue(subject)}.`,
    );
  }
  checkOptions(options, ['coordinates', 'lastMove', 'rows', 'marks', 'labels', 'size', 'colors']);
  const coordinates = checkChoice('coordinates', options.coordinates ?? true, [true, false]);
  const lastMove = checkChoice('lastMove', options.lastMove ?? true, [true, false]);
  const colors = mergeColors(DEFAULT_COLORS, options.colors);
  const marks = checkList('marks', options.marks).map(
    (mark) => (Array.isArray(mark) ? mark : [mark]) as [Point, string?],
  );
  const labels = checkList('labels', options.labels);
  const noted = [...marks, ...labels].map(([cell]) => cell);
  for (const cell of noted) board.at(cell?.x, cell?.y);

  const falling = piece ? cellsOf(piece) : [];
  const usualRows = scene.status ? VISIBLE_HEIGHT : Math.min(Math.max(board.height + 2, 4), VISIBLE_HEIGHT);
  const leastRows = Math.max(checkInteger('rows', options.rows ?? usualRows, 1, BOARD_HEIGHT), board.height);
  const rows = Math.min(
    [...falling, ...noted].reduce((most, { y }) => Math.max(most, y + 1), leastRows),
    BOARD_HEIGHT,
  );
  const margin = coordinates ? GUTTER : RIM;
  const at = ({ x, y }: Point) => ({ x: margin + (x + 0.5) * CELL, y: RIM + (rows - y - 0.5) * CELL });
  const wellRight = margin + BOARD_WIDTH * CELL;

  const shapes: Shape[] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < BOARD_WIDTH; x++) {
      const cell = board.at(x, y);
      if (cell) shapes.push(...block(at({ x, y }), colors[cell]));
      else if (y < VISIBLE_HEIGHT) shapes.push(square(at({ x, y }), CELL - 6, { fill: colors.cell }));
      if (coordinates && y === 0) shapes.push(textShape(at({ x, y: -0.95 }), `${x + 1}`, colors.text, 38));
    }
    if (coordinates) shapes.push(textShape(at({ x: -0.95, y }), `${y + 1}`, colors.text, 38));
  }
  if (lastMove) shapes.push(...lastCells(scene).map((cell) => outline(at(cell), colors.last)));
  if (ghost) shapes.push(...cellsOf(ghost).map((cell) => outline(at(cell), colors[ghost.type])));
  shapes.push(...falling.flatMap((cell) => block(at(cell), colors[piece!.type])));
  for (const [cell, color = colors.mark] of marks) {
    const { x, y } = at(cell);
    const stroke = checkColor("A mark's colour", color);
    shapes.push({ tag: 'circle', attributes: { cx: x, cy: y, r: 40, fill: 'none', stroke, strokeWidth: 9 } });
  }
  for (const [cell, text] of labels) {
    const isFilled = board.at(cell.x, cell.y) || falling.some(({ x, y }) => x === cell.x && y === cell.y);
    shapes.push(textShape(at(cell), `${text}`, isFilled ? colors.board : colors.text, 50, CELL - 20));
  }

  const panel = sidePanel(scene, wellRight + (PANEL + RIM) / 2, colors);
  const width = wellRight + RIM + (panel.shapes.length > 0 ? PANEL : 0);
  const height = Math.max(RIM + rows * CELL + margin, panel.bottom + RIM);
  const backdrop = { tag: 'rect', attributes: { width, height, rx: RIM, fill: colors.board } };
  const drawing = { width, height, title: 'Tetris', shapes: [backdrop, ...shapes, ...panel.shapes] };
  return writeSvg(drawing, options.size ?? Math.round(width * PIXELS_A_UNIT));
}
