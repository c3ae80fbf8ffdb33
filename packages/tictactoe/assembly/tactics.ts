// What can be seen without a search. A win that ends the game n plies from the root is worth WIN - n.

import { Board, empties, findCell, ply } from './board';
import { Fouls, findStranding, strands } from './fouls';
import { FIVE, OPEN_FOUR } from './patterns';
import { misere, NO_CELL, renju, WHITE } from './rules';

export const WIN = 30000;
/** Values beyond this are wins and losses; estimates stay within it. */
export const DECIDED = WIN - 1000;
export const UNSETTLED = i32.MIN_VALUE;

export class Tactics {
  @inline static winIn(plies: i32): i32 {
    return WIN - ply - plies;
  }

  /** The table counts a win from the position itself, which a later task may reach at another ply. */
  @inline static toTable(value: i32): i32 {
    return value > DECIDED ? value + ply : value < -DECIDED ? value - ply : value;
  }

  @inline static fromTable(value: i32): i32 {
    return value > DECIDED ? value - ply : value < -DECIDED ? value + ply : value;
  }

  /** The exact value for the side to move, if the end is in plain sight. */
  @inline static settle(): i32 {
    const side = Board.turn();
    if (empties === 0) return 0;
    if (misere) return Board.count(side, FIVE) === empties ? -Tactics.winIn(1) : UNSETTLED;
    if (Board.count(side, FIVE) || Tactics.stranding() !== NO_CELL) return Tactics.winIn(1);
    const blocks = Board.count(side ^ 1, FIVE);
    if (blocks > 1 || (renju && blocks === 1 && Fouls.bars(Tactics.forcedBlock()))) return -Tactics.winIn(2);
    return blocks === 0 && Board.count(side, OPEN_FOUR) ? Tactics.winIn(3) : UNSETTLED;
  }

  /** The cell where the other side would win at once. */
  @inline static forcedBlock(): i32 {
    const other = Board.turn() ^ 1;
    return !misere && Board.count(other, FIVE) ? findCell(other, FIVE) : NO_CELL;
  }

  /** A move that would leave the other side only fouls. */
  @inline static stranding(): i32 {
    return renju && Board.turn() === WHITE ? findStranding() : NO_CELL;
  }

  @inline static isThreatened(): bool {
    return !misere && Board.count(Board.turn() ^ 1, OPEN_FOUR) > 0;
  }

  /** The value of a move that wins or loses at once, or UNSETTLED. */
  @inline static ending(cell: i32): i32 {
    if (Board.level(cell, Board.turn()) === FIVE) return misere ? -Tactics.winIn(1) : Tactics.winIn(1);
    return renju && Board.turn() === WHITE && strands(cell) ? Tactics.winIn(1) : UNSETTLED;
  }
}
