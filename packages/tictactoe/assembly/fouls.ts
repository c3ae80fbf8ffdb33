// Renju: the cells that Black may not take. Black loses if there are no others, which is called being stranded here.

import { Board, empties } from './board';
import { Line, toggleStone } from './lines';
import { FIVE, FOUL, FOUR, OPEN_FOUR, OPEN_THREE, runThrough, Windows } from './patterns';
import { BLACK, NO_CELL, ROW_CELLS, reach, renju, rows, WHITE } from './rules';
import { Shape } from './shapes';

enum Verdict {
  Allowed = 0,
  Five = 1,
  Foul = 2,
}

/** Two threes take the fewest black stones around a cell. */
const MIN_STONES_FOR_FOUL = 4;

/** How many cells have needed a close look. While it stands still, no result has turned on a foul. */
export let suspectsJudged = 0;
/** Black cannot be stranded in fewer plies from the root. */
export let earliestStranding = 0;

export class Fouls {
  /** Whether the side to move may not take this empty cell. */
  @inline static bars(cell: i32): bool {
    return renju && Board.turn() === BLACK && Fouls.isSuspect(cell) && judge(cell) === Verdict.Foul;
  }

  @inline static isSuspect(cell: i32): bool {
    return Shape.isSuspect(Board.shape(cell, BLACK));
  }
}

function blackPattern(line: i32, place: i32): i32 {
  return Windows.patterns(Line.both(line), place) & 15;
}

/** It reads the lines alone, so stones can be tried without bringing the shapes up to date. */
function judge(cell: i32): Verdict {
  suspectsJudged++;
  let fours = 0;
  let threeDirections = 0;
  for (let direction = 0; direction < 4; direction++) {
    const pattern = blackPattern(Line.through(cell, direction), Line.place(cell, direction));
    if (pattern === FIVE) return Verdict.Five;
    if (pattern >= FOUR) fours += pattern === FOUL ? 2 : 1;
    else if (pattern >= OPEN_THREE) threeDirections |= 1 << direction;
  }
  if (fours > 1) return Verdict.Foul;

  let threes = 0;
  toggleStone(cell, BLACK);
  for (; threes < 2 && threes + popcnt(threeDirections) > 1; threeDirections &= threeDirections - 1) {
    threes += i32(isRealThree(cell, ctz(threeDirections)));
  }
  toggleStone(cell, BLACK);
  return threes > 1 ? Verdict.Foul : Verdict.Allowed;
}

/** Whether Black could go on to a straight four through the stone on this cell. */
function isRealThree(cell: i32, direction: i32): bool {
  const line = Line.through(cell, direction);
  const centre = Line.place(cell, direction);
  const run = runThrough(Line.own(line, BLACK), centre);
  for (let ends = ((run << 1) | (run >> 1)) & Line.empty(line); ends; ends &= ends - 1) {
    const place = <i32>ctz(ends);
    if (blackPattern(line, place) !== OPEN_FOUR) continue;
    if (judge(cell + (place - centre) * Line.step(direction)) === Verdict.Allowed) return true;
  }
  return false;
}

/** Whether a white stone on this cell leaves empty cells, and only fouls among them. */
export function strands(move: i32): bool {
  toggleStone(move, WHITE);
  let isStranded = empties > 1;
  for (let row = 0; row < rows && isStranded; row++) {
    for (let columns = Line.empty(row); columns && isStranded; columns &= columns - 1) {
      const cell = row * ROW_CELLS + <i32>ctz(columns);
      isStranded = Fouls.isSuspect(cell) && judge(cell) === Verdict.Foul;
    }
  }
  toggleStone(move, WHITE);
  return isStranded;
}

/** A move of White's that strands Black, if there is one. */
export function findStranding(): i32 {
  let safeCells = 0;
  for (let row = 0; row < rows; row++) {
    for (let columns = Line.empty(row); columns; columns &= columns - 1) {
      if (!Fouls.isSuspect(row * ROW_CELLS + <i32>ctz(columns)) && ++safeCells > 1) return NO_CELL;
    }
  }
  for (let row = 0; row < rows; row++) {
    for (let columns = Line.empty(row); columns; columns &= columns - 1) {
      const cell = row * ROW_CELLS + <i32>ctz(columns);
      if (strands(cell)) return cell;
    }
  }
  return NO_CELL;
}

/** Counts the black stones that the root's empty cells lack to be fouls, and how fast moves could make them up. */
export function findEarliestStranding(): void {
  let lack = 0;
  for (let row = 0; row < rows; row++) {
    for (let columns = Line.empty(row); columns; columns &= columns - 1) {
      const cell = row * ROW_CELLS + <i32>ctz(columns);
      let stones = 0;
      for (let direction = 0; direction < 4; direction++) {
        const near = Line.near(Line.place(cell, direction), reach);
        stones += popcnt(Line.own(Line.through(cell, direction), BLACK) & near);
      }
      lack += max(MIN_STONES_FOR_FOUL - stones, 0);
    }
  }
  for (earliestStranding = 0; lack > 0; earliestStranding++) {
    lack -= MIN_STONES_FOR_FOUL + (Board.turnAt(earliestStranding) === BLACK ? 8 * reach : 0);
  }
}
