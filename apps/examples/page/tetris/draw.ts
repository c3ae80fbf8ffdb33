import {
  BOARD_WIDTH,
  type Cell,
  cellsOf,
  type Point,
  type TetrisState,
  VISIBLE_HEIGHT,
} from '@gridgames/tetris';
import type { Tile } from '@gridgames/tetris/session';
import { DEFAULT_COLORS } from '@gridgames/tetris/svg';

/** In drawing units, which are scaled to the canvas. */
const CELL = 64;
/** A new piece reaches one row above the field. */
const ROWS = VISIBLE_HEIGHT + 1;

export function drawWell(
  canvas: HTMLCanvasElement,
  { board, piece, ghost }: TetrisState,
  hint: readonly Tile[] = [],
): void {
  // One canvas pixel to each of the screen's keeps the edges sharp. Setting the size also clears the canvas.
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const context = canvas.getContext('2d')!;
  context.scale(canvas.width / (BOARD_WIDTH * CELL), canvas.height / (ROWS * CELL));

  function trace({ x, y }: Point, inset: number): void {
    const side = CELL - 2 * inset;
    context.beginPath();
    context.roundRect(x * CELL + inset, (ROWS - 1 - y) * CELL + inset, side, side, 9);
  }
  function fill(point: Point, color: string, inset = 2): void {
    context.fillStyle = color;
    trace(point, inset);
    context.fill();
  }
  function drawBlock(point: Point, cell: Cell): void {
    fill(point, DEFAULT_COLORS[cell]);
    fill(point, '#ffffff2e', 13);
  }

  for (let y = 0; y < ROWS; y++) {
    for (let x = 0; x < BOARD_WIDTH; x++) {
      const cell = board.at(x, y);
      if (cell) drawBlock({ x, y }, cell);
      else if (y < VISIBLE_HEIGHT) fill({ x, y }, '#ffffff0a');
    }
  }
  // A hint's first piece is the one to place now.
  for (const [index, { type, cells }] of hint.entries()) {
    for (const point of cells) fill(point, DEFAULT_COLORS[type], index === 0 ? 12 : 23);
  }
  if (!piece || !ghost) return;
  context.lineWidth = 4;
  context.strokeStyle = DEFAULT_COLORS[piece.type];
  for (const point of cellsOf(ghost)) {
    trace(point, 5);
    context.stroke();
  }
  for (const point of cellsOf(piece)) drawBlock(point, piece.type);
}
