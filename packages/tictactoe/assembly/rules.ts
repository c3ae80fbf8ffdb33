// A cell is row * 32 + column on every size of board.

export const ROW_CELLS = 32;
export const MAX_SIDE = 26;
export const CELLS = ROW_CELLS * MAX_SIDE;
export const NO_CELL = -1;

/** The sides, which differ only in renju. */
export const BLACK = 0;
export const WHITE = 1;

export let rows = 0;
export let cols = 0;
export let connect = 0;
/** Whether a longer line fails to win, for at least one side. */
export let exact = false;
export let misere = false;
export let renju = false;
/** How far along a line a stone can matter. */
export let reach = 0;

export function setRules(
  height: i32,
  width: i32,
  length: i32,
  isExact: bool,
  isMisere: bool,
  isRenju: bool,
): void {
  rows = height;
  cols = width;
  connect = length;
  exact = isRenju || (isExact && length < max(height, width));
  misere = isMisere;
  renju = isRenju;
  reach = exact ? length : length - 1;
}

export function isExactFor(side: i32): bool {
  return renju ? side === BLACK : exact;
}
