import type { Rotation, Shape } from './shapes';

/** The board's width in cells. */
export const BOARD_WIDTH = 10;
/** The board's height in cells, the rows out of view included. */
export const BOARD_HEIGHT = 40;
/** How many rows, from the floor up, are in view. */
export const VISIBLE_HEIGHT = 20;

export const FULL_ROW = 0b11111_11111;

/**
 * Which cells are filled: a bit mask for each row from the floor up, bit x for column x.
 * The empty rows on top are left out. The functions on it check nothing, so a search can call them freely.
 */
export type Stack = readonly number[];

/** Outside the board counts as filled. */
export function isFilled(stack: Stack, x: number, y: number): boolean {
  if (x < 0 || x >= BOARD_WIDTH || y < 0 || y >= BOARD_HEIGHT) return true;
  return y < stack.length && ((stack[y]! >> x) & 1) === 1;
}

export function isInside(shape: Shape, x: number, y: number): boolean {
  return (
    x + shape.left >= 0 &&
    x + shape.right < BOARD_WIDTH &&
    y + shape.bottom >= 0 &&
    y + shape.top < BOARD_HEIGHT
  );
}

export function fitsAt(stack: Stack, shape: Shape, x: number, y: number): boolean {
  if (!isInside(shape, x, y)) return false;
  const left = x + shape.left;
  const bottom = y + shape.bottom;
  const rowsToTest = Math.min(shape.rows.length, stack.length - bottom);
  for (let row = 0; row < rowsToTest; row++) {
    if (stack[bottom + row]! & (shape.rows[row]! << left)) return false;
  }
  return true;
}

/** The y at which a shape that fits comes to rest. */
export function landingY(stack: Stack, shape: Shape, x: number, y: number): number {
  let landing = Math.min(y, stack.length - shape.bottom);
  while (fitsAt(stack, shape, x, landing - 1)) landing--;
  return landing;
}

/** The index of the first kick that fits, or -1. */
export function firstKick(stack: Stack, { shape, kicks }: Rotation, x: number, y: number): number {
  for (let test = 0; test < kicks.length; test++) {
    if (fitsAt(stack, shape, x + kicks[test]!.x, y + kicks[test]!.y)) return test;
  }
  return -1;
}
