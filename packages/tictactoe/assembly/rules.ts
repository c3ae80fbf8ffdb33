// A cell is row * 32 + column on every size of board.

export const ROW_CELLS = 32;
export const LONGEST_SIDE = 26;
export const CELLS = ROW_CELLS * LONGEST_SIDE;
export const NO_CELL = -1;

export let rows = 0;
export let cols = 0;
export let connect = 0;
export let exact = false;
export let misere = false;
/** How far along a line a stone can matter. */
export let reach = 0;

export function setRules(height: i32, width: i32, length: i32, isExact: bool, isMisere: bool): void {
  rows = height;
  cols = width;
  connect = length;
  exact = isExact && length < max(height, width);
  misere = isMisere;
  reach = exact ? length : length - 1;
}
