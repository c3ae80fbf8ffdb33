// Move lists lie one after another on a stack. An item is a move's priority above its cell, so the largest goes first.
// Lists may hold renju's fouls, which are costly to tell and so are skipped when their turn comes.

import { Board } from './board';
import { CELL_SET_BYTES, CellSet } from './cell-set';
import { Line } from './lines';
import { completions, DEAD, FIVE, FOUR, OPEN_FOUR, TWO } from './patterns';
import { CELLS, exact, NO_CELL, ROW_CELLS, rows } from './rules';
import { Shape } from './shapes';

export const MOVE_BYTES = 4;
const CELL_BITS = 10;
const TOP_PRIORITY = 1 << 19;

export const moveStack = memory.data((MOVE_BYTES * CELLS * CELLS) / 2, 4);

const defences = memory.data(CELL_SET_BYTES, 4);
const spoilers = memory.data(CELL_SET_BYTES, 4);

export class Moves {
  @inline static cell(item: usize): i32 {
    return load<i32>(item) & ((1 << CELL_BITS) - 1);
  }

  @inline static priority(item: usize): i32 {
    return load<i32>(item) >> CELL_BITS;
  }

  /** Its priority before it was put first. */
  @inline static ownPriority(item: usize): i32 {
    const priority = Moves.priority(item);
    return priority > TOP_PRIORITY / 2 ? priority - TOP_PRIORITY : priority;
  }

  @inline static promote(item: usize, priority: i32): void {
    store<i32>(item, load<i32>(item) + (priority << CELL_BITS));
  }

  static putFirst(list: usize, end: usize, cell: i32): void {
    if (cell === NO_CELL) return;
    for (let item = list; item < end; item += MOVE_BYTES) {
      if (Moves.cell(item) !== cell) continue;
      Moves.promote(item, TOP_PRIORITY);
      return;
    }
  }

  /** Adds these columns of a row at `end`, and returns the new end. */
  @inline static add(end: usize, row: i32, columns: u32): usize {
    for (; columns; columns &= columns - 1) {
      store<i32>(end, row * ROW_CELLS + <i32>ctz(columns));
      end += MOVE_BYTES;
    }
    return end;
  }

  @inline static largest(item: usize, end: usize): i32 {
    let four = v128.load32_splat(item);
    for (; item + 4 * MOVE_BYTES <= end; item += 4 * MOVE_BYTES) four = i32x4.max_s(four, v128.load(item));
    four = i32x4.max_s(four, v128.shuffle<i32>(four, four, 2, 3, 0, 1));
    let most = max(i32x4.extract_lane(four, 0), i32x4.extract_lane(four, 1));
    for (; item < end; item += MOVE_BYTES) most = max(most, load<i32>(item));
    return most;
  }

  /** Brings the first in priority of the rest to `item`, and returns its cell. */
  @inline static next(item: usize, end: usize): i32 {
    const most = Moves.largest(item, end);
    let top = item;
    while (!v128.any_true(i32x4.eq(v128.load(top), i32x4.splat(most)))) top += 4 * MOVE_BYTES;
    top += MOVE_BYTES * ctz(i32x4.bitmask(i32x4.eq(v128.load(top), i32x4.splat(most))));
    store<i32>(top, load<i32>(item));
    store<i32>(item, most);
    return Moves.cell(item);
  }
}

/**
 * The cells of a row that have at least one of these levels, for the mover and for the other side. Leaving out a cell
 * that matters to neither is sound only because a stone never harms its owner, so the exact rule keeps them all.
 */
function relevantColumns(row: i32, ownLevel: i32, otherLevel: i32): u32 {
  if (exact) return Line.empty(row);
  return Board.columns(row, Board.turn(), ownLevel) | Board.columns(row, Board.turn() ^ 1, otherLevel);
}

export function listMoves(end: usize, ownLevel: i32, otherLevel: i32): usize {
  for (let row = 0; row < rows; row++) end = Moves.add(end, row, relevantColumns(row, ownLevel, otherLevel));
  return end;
}

function nearColumns(row: i32): u32 {
  return Board.columns(row, 0, TWO) | Board.columns(row, 1, TWO);
}

/** The cells that would make a two or more for either side. */
export function listNearMoves(end: usize): usize {
  for (let row = 0; row < rows; row++) end = Moves.add(end, row, nearColumns(row));
  return end;
}

/** The other cells that may matter. */
export function listFarMoves(end: usize): usize {
  for (let row = 0; row < rows; row++) {
    end = Moves.add(end, row, relevantColumns(row, DEAD + 1, DEAD + 1) & ~nearColumns(row));
  }
  return end;
}

export function listFours(end: usize): usize {
  for (let row = 0; row < rows; row++) end = Moves.add(end, row, Board.columns(row, Board.turn(), FOUR));
  return end;
}

/** For misère: the moves that make no line. Cells that are in nobody's window are alike, so one stands for all. */
export function listSafeMoves(end: usize): usize {
  let hasSpare = false;
  for (let row = 0; row < rows; row++) {
    let columns = Line.empty(row) & ~Board.columns(row, Board.turn(), FIVE);
    const spare = exact ? 0 : columns & ~Board.columns(row, 0, DEAD + 1) & ~Board.columns(row, 1, DEAD + 1);
    columns &= ~(hasSpare ? spare : spare & (spare - 1));
    if (spare) hasSpare = true;
    end = Moves.add(end, row, columns);
  }
  return end;
}

/** When the other side can make an open four: the moves that stop them all, and fours. Any other loses within 4 plies. */
export function listDefences(end: usize): usize {
  const side = Board.turn();
  for (let row = 0; row < rows; row++) CellSet.setRow(defences, row, Line.empty(row));
  for (let row = 0; row < rows; row++) {
    for (let threats = Board.columns(row, side ^ 1, OPEN_FOUR); threats; threats &= threats - 1) {
      keepSpoilers(row * ROW_CELLS + <i32>ctz(threats), side ^ 1);
    }
  }
  for (let row = 0; row < rows; row++) {
    end = Moves.add(end, row, CellSet.row(defences, row) | Board.columns(row, side, FOUR));
  }
  return end;
}

/** An open four is stopped on its own cell, or on one of its winning cells if it has only two. */
function keepSpoilers(threat: i32, attacker: i32): void {
  let winningCells = 0;
  CellSet.clear(spoilers);
  for (let direction = 0; direction < 4; direction++) {
    if (Shape.pattern(Board.shape(threat, attacker), direction) < FOUR) continue;
    const centre = Line.place(threat, direction);
    let places = completions(Line.through(threat, direction), attacker, centre);
    for (; places; places &= places - 1) {
      CellSet.add(spoilers, threat + (<i32>ctz(places) - centre) * Line.step(direction));
      winningCells++;
    }
  }
  if (winningCells !== 2) CellSet.clear(spoilers);
  CellSet.add(spoilers, threat);
  for (let row = 0; row < rows; row++) {
    CellSet.setRow(defences, row, CellSet.row(defences, row) & CellSet.row(spoilers, row));
  }
}
