// One bit a cell, column by column. The spare bit on top of each
// column stops a shifted line from wrapping into the next one.
//   6 13 20 27 34 41 48
//   5 12 19 26 33 40 47
//   ...
//   0  7 14 21 28 35 42
//
// The standard build leaves out setShape, so there the compiler folds all of these into constants.

export let rows = 6;
export let cols = 7;
export let connect = 4;
export let isStandard = true;

/** The shift from a cell to its right-hand neighbour. One more climbs a diagonal, and one less descends. */
export let across: u64 = 7;
export let firstColumn: u64 = 0x3f;
export let bottomRow: u64 = 0x40810204081;
export let spareRow: u64 = 0x1020408102040;
export let board: u64 = 0xfdfbf7efdfbf;
/** The top row and every second row below it: the cells of a player who always answers on top. */
export let answerRows: u64 = 0xa952a54a952a;

/** Needs (rows + 1) * cols <= 64. */
export function setShape(rowCount: i32, colCount: i32, lineLength: i32): void {
  rows = rowCount;
  cols = colCount;
  connect = lineLength;
  isStandard = false;
  across = rows + 1;
  firstColumn = ((<u64>1) << rows) - 1;
  bottomRow = 0;
  for (let col = 0; col < cols; col++) bottomRow |= (<u64>1) << (across * col);
  spareRow = bottomRow << rows;
  board = bottomRow * firstColumn;
  answerRows = 0;
  for (let row = rows - 1; row >= 0; row -= 2) answerRows |= bottomRow << row;
}
