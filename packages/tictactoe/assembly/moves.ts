// Move lists lie one after another on a stack. An item is a move's urge above its cell, so the largest goes first.

import { Board } from './board';
import { Line } from './lines';
import { completions, DEAD, FIVE, FOUR, OPEN_FOUR } from './patterns';
import { CELLS, exact, LONGEST_SIDE, ROW_CELLS, rows } from './rules';
import { Shape } from './shapes';

export const MOVE_BYTES = 4;
const CELL_BITS = 10;
const FIRST_OF_ALL = 1 << 19;

export const moveStack = memory.data((MOVE_BYTES * CELLS * CELLS) / 2, 4);

/** Sets of cells, as the columns of each row. */
const ROW_SET_BYTES = 4 * LONGEST_SIDE;
const defences = memory.data(ROW_SET_BYTES, 4);
const spoilers = memory.data(ROW_SET_BYTES, 4);

export class Moves {
  @inline static cell(item: usize): i32 {
    return load<i32>(item) & ((1 << CELL_BITS) - 1);
  }

  @inline static promote(item: usize, urge: i32): void {
    store<i32>(item, load<i32>(item) + (urge << CELL_BITS));
  }

  /** Adds these columns of a row at `end`, and returns the new end. */
  @inline static add(end: usize, row: i32, columns: u32, first: i32): usize {
    const side = Board.turn();
    for (; columns; columns &= columns - 1) {
      const cell = row * ROW_CELLS + <i32>ctz(columns);
      const urge = Shape.urgeToTake(Board.shape(cell, side)) + Shape.urgeToBlock(Board.shape(cell, side ^ 1));
      store<i32>(end, ((cell === first ? FIRST_OF_ALL : urge) << CELL_BITS) | cell);
      end += MOVE_BYTES;
    }
    return end;
  }

  /** Brings the most urgent of the rest to `item`, and returns its cell. */
  @inline static next(item: usize, end: usize): i32 {
    let top = item;
    let most = load<i32>(item);
    for (let other = item + MOVE_BYTES; other < end; other += MOVE_BYTES) {
      if (load<i32>(other) <= most) continue;
      top = other;
      most = load<i32>(other);
    }
    store<i32>(top, load<i32>(item));
    store<i32>(item, most);
    return Moves.cell(item);
  }
}

/**
 * Lists the cells that have at least one of these levels, for the mover and for the other side. Leaving out a cell
 * that matters to neither is sound only because a stone never harms its owner, so the exact rule lists them all.
 */
export function listMoves(end: usize, ownLevel: i32, otherLevel: i32, first: i32): usize {
  const side = Board.turn();
  for (let row = 0; row < rows; row++) {
    const columns = exact
      ? Line.empty(row)
      : Board.columns(row, side, ownLevel) | Board.columns(row, side ^ 1, otherLevel);
    end = Moves.add(end, row, columns, first);
  }
  return end;
}

export function listFours(end: usize): usize {
  for (let row = 0; row < rows; row++) end = Moves.add(end, row, Board.columns(row, Board.turn(), FOUR), -1);
  return end;
}

/** For misère: the moves that make no line. Cells that are in nobody's window are alike, so one stands for all. */
export function listSafeMoves(end: usize, first: i32): usize {
  let hasSpare = false;
  for (let row = 0; row < rows; row++) {
    let columns = Line.empty(row) & ~Board.columns(row, Board.turn(), FIVE);
    const spare = exact ? 0 : columns & ~Board.columns(row, 0, DEAD + 1) & ~Board.columns(row, 1, DEAD + 1);
    columns &= ~(hasSpare ? spare : spare & (spare - 1));
    if (spare) hasSpare = true;
    end = Moves.add(end, row, columns, first);
  }
  return end;
}

/** When the other side can make an open four: the moves that stop them all, and fours. Any other loses in 4 plies. */
export function listDefences(end: usize, first: i32): usize {
  const side = Board.turn();
  for (let row = 0; row < rows; row++) store<u32>(defences + 4 * row, Line.empty(row));
  for (let row = 0; row < rows; row++) {
    for (let threats = Board.columns(row, side ^ 1, OPEN_FOUR); threats; threats &= threats - 1) {
      keepSpoilers(row * ROW_CELLS + <i32>ctz(threats), side ^ 1);
    }
  }
  for (let row = 0; row < rows; row++) {
    end = Moves.add(end, row, load<u32>(defences + 4 * row) | Board.columns(row, side, FOUR), first);
  }
  return end;
}

/** An open four is stopped on its own cell, or on one of its winning cells if it has only two. */
function keepSpoilers(threat: i32, attacker: i32): void {
  let winningCells = 0;
  for (let row = 0; row < rows; row++) store<u32>(spoilers + 4 * row, 0);
  for (let direction = 0; direction < 4; direction++) {
    if (Shape.pattern(Board.shape(threat, attacker), direction) < FOUR) continue;
    const line = Line.through(threat, direction);
    const centre = Line.place(threat, direction);
    let places = completions(Line.own(line, attacker), Line.open(line, attacker), centre);
    for (; places; places &= places - 1) {
      const cell = threat + (<i32>ctz(places) - centre) * Line.step(direction);
      store<u32>(spoilers + 4 * (cell >> 5), load<u32>(spoilers + 4 * (cell >> 5)) | (1 << (cell & 31)));
      winningCells++;
    }
  }
  for (let row = 0; row < rows; row++) {
    const columns =
      (winningCells === 2 ? load<u32>(spoilers + 4 * row) : 0) |
      (row === threat >> 5 ? 1 << (threat & 31) : 0);
    store<u32>(defences + 4 * row, load<u32>(defences + 4 * row) & columns);
  }
}
