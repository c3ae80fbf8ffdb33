// Wins by an unbroken chain of fours (VCF), each of which leaves the other side one reply.

import { Board, findCell, hash, pass, play, takeBack } from './board';
import { CellSet } from './cell-set';
import { Clock } from './clock';
import { Fouls, suspectsJudged } from './fouls';
import { favourPatterns } from './heuristic';
import { listFours, MOVE_BYTES, Moves } from './moves';
import { FIVE, FOUR, OPEN_FOUR, THREE, TWO } from './patterns';
import { connect, NO_CELL, renju, rows, WHITE } from './rules';
import { Shape } from './shapes';
import { Table } from './table';
import { Tactics, UNSETTLED, WIN } from './tactics';

const MAX_FOURS = 32;

let foursLeft = 0;
/** Where to gather the cells that bear on a win, or 0. */
let zone: usize = 0;

/** The value of such a win for the side to move, or 0 if none is found. */
export function winByFours(list: usize): i32 {
  foursLeft = MAX_FOURS;
  zone = 0;
  return extend(NO_CELL, list);
}

/**
 * The value to the other side of such a win if the side to move did nothing, or 0. Every move outside `defences` then
 * loses as fast: it neither takes a cell of the chain, nor makes a four with the help of the forced blocks.
 */
export function threatByFours(defences: usize, list: usize): i32 {
  const judged = suspectsJudged;
  foursLeft = MAX_FOURS;
  zone = defences;
  CellSet.clear(zone);
  pass();
  const value = extend(NO_CELL, list);
  takeBack();
  // A stone far from the chain can make or unmake a foul.
  return suspectsJudged === judged ? value : 0;
}

function extend(last: i32, list: usize): i32 {
  const value = findWin(last, list);
  if (value && zone) addToZone(Board.turn() ^ 1, FOUR);
  return value;
}

function findWin(last: i32, list: usize): i32 {
  const side = Board.turn();
  const settled = Tactics.settle();
  if (zone && settled === Tactics.winIn(3)) return tryFour(findCell(side, OPEN_FOUR), list);
  if (settled !== UNSETTLED) return max(settled, 0);
  const block = Tactics.forcedBlock();
  if (block !== NO_CELL) return Board.level(block, side) >= FOUR ? tryFour(block, list) : 0;
  if (Board.count(side, FOUR) === 0) return 0;

  const end = listFours(list);
  favourPatterns(list, end);
  for (let item = list; item < end && foursLeft > 0; item += MOVE_BYTES) {
    const cell = Moves.next(item, end);
    if (last !== NO_CELL && directionBetween(cell, last) < 0) continue;
    if (!leadsOn(cell, list, end) || Fouls.bars(cell)) continue;
    const value = tryFour(cell, end);
    if (value) return value;
  }
  return 0;
}

function tryFour(cell: i32, list: usize): i32 {
  Clock.tick();
  foursLeft--;
  play(cell);
  let value = Tactics.settle();
  if (value === UNSETTLED) {
    play(Tactics.forcedBlock());
    value = extend(cell, list);
    takeBack();
  } else value = max(-value, 0);
  if (value && zone) {
    CellSet.add(zone, cell);
    addToZone(Board.turn() ^ 1, FIVE);
  }
  takeBack();
  if (value) Table.save(hash, Tactics.toTable(value), WIN, cell, 0);
  return value;
}

function addToZone(side: i32, level: i32): void {
  for (let row = 0; row < rows; row++) {
    CellSet.setRow(zone, row, CellSet.row(zone, row) | Board.columns(row, side, level));
  }
}

/**
 * A four seldom leads to more unless it makes a three along another line, or a two along the line to another of the
 * listed fours, or is blocked on a foul.
 */
function leadsOn(cell: i32, list: usize, end: usize): bool {
  if (renju && Board.turn() === WHITE) return true;
  const shape = Board.shape(cell, Board.turn());
  let threes = 0;
  for (let direction = 0; direction < 4; direction++) threes += i32(Shape.pattern(shape, direction) >= THREE);
  if (threes > 1) return true;
  for (let item = list; item < end; item += MOVE_BYTES) {
    const direction = directionBetween(cell, Moves.cell(item));
    if (direction < 0) continue;
    const pattern = Shape.pattern(shape, direction);
    if (pattern >= TWO && pattern < FOUR) return true;
  }
  return false;
}

/** Of the window that two cells share, or -1. */
function directionBetween(cell: i32, other: i32): i32 {
  const down = (cell >> 5) - (other >> 5);
  const across = (cell & 31) - (other & 31);
  if (cell === other || max(abs(down), abs(across)) >= connect) return -1;
  if (down === 0 || across === 0) return i32(across === 0);
  return down === across ? 2 : down === -across ? 3 : -1;
}
