// Rules of thumb, for every game that the network does not know, and for ordering the moves of proofs.
// Each pattern has a worth, and two that cross add their product.

import { Board } from './board';
import { Line } from './lines';
import { MOVE_BYTES, Moves } from './moves';
import { misere, ROW_CELLS, rows } from './rules';
import { SHAPES, Shape } from './shapes';

/** By pattern, from dead to foul. */
const PATTERN_WORTHS = memory.data<u16>([0, 0, 2, 2, 4, 15, 30, 40, 45, 50, 110, 125, 120, 270, 500, 0]);
const CROSSING_DIVISOR = 36;
/** Worths are finer than values. */
const WORTH_SHIFT = 3;

/** By shape: its worth plus one, or 0 until it is first needed. */
const worths = memory.data(2 * SHAPES, 2);

class Worth {
  @inline static of(shape: i32): i32 {
    if (!load<u16>(worths + 2 * shape)) store<u16>(worths + 2 * shape, weigh(shape) + 1);
    const worth = <i32>load<u16>(worths + 2 * shape) - 1;
    return misere ? -worth : worth;
  }
}

function weigh(shape: i32): i32 {
  let sum = 0;
  for (let direction = 0; direction < 4; direction++) {
    const first = <i32>load<u16>(PATTERN_WORTHS + 2 * Shape.pattern(shape, direction));
    for (let other = 0; other < direction; other++) {
      const second = <i32>load<u16>(PATTERN_WORTHS + 2 * Shape.pattern(shape, other));
      sum += first + second + (first * second) / CROSSING_DIVISOR;
    }
  }
  return sum;
}

export function heuristicValue(): i32 {
  const side = Board.turn();
  let balance = 0;
  for (let row = 0; row < rows; row++) {
    for (let columns = Line.empty(row); columns; columns &= columns - 1) {
      const cell = row * ROW_CELLS + <i32>ctz(columns);
      balance += Worth.of(Board.shape(cell, side)) - Worth.of(Board.shape(cell, side ^ 1));
    }
  }
  return balance >> WORTH_SHIFT;
}

/** Gives each move the priority of what it makes and what it blocks. */
export function favourPatterns(list: usize, end: usize): void {
  for (let item = list; item < end; item += MOVE_BYTES) {
    const cell = Moves.cell(item);
    Moves.promote(item, Worth.of(Board.shape(cell, 0)) + Worth.of(Board.shape(cell, 1)));
  }
}
