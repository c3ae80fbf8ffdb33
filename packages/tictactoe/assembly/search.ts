// Principal variation search, which skips and shortens what looks unpromising. It never skips a move while all
// that it has tried lose, so a win or a loss that it returns is proven, though it may not be the fastest.

import { Board, findCell, hash, play, takeBack } from './board';
import { Clock } from './clock';
import { winByFours } from './fours';
import { listDefences, listMoves, listSafeMoves, MOVE_BYTES, Moves, moveStack } from './moves';
import { DEAD, FIVE, FOUR, OPEN_FOUR, OPEN_THREE } from './patterns';
import { misere, NO_CELL } from './rules';
import { Entry, Table } from './table';
import { DECIDED, Tactics, UNSETTLED, WIN } from './tactics';

/** Depth is counted in quarters of a ply, so that a move with few rivals can cost less than a whole one. */
const PLY = 4;
const DEFENCE_COST = 2;
/** Open threes are answered past the horizon, down to this depth. */
const LAST_DEPTH = -PLY;
const FOURS_AT_LEAF = 24;
/** How far the estimate is taken to move in a ply, at most. */
const MARGIN_PER_PLY = 120;
const DEEPEST_MARGIN = 4 * PLY;
/** The board's sums are finer than values. */
const BALANCE_SHIFT = 3;

/** The value of a move, looking `plies` ahead with that move. With 0 it follows only forced blocks. */
export function valueOfMove(cell: i32, plies: i32, alpha: i32, beta: i32): i32 {
  const ending = Tactics.ending(cell);
  return ending !== UNSETTLED ? ending : searchAfter(cell, (plies - 1) * PLY, alpha, beta, moveStack);
}

/** The move that the search expects here, if it has one. */
export function expectedMove(): i32 {
  const side = Board.turn();
  if (!misere) {
    if (Board.count(side, FIVE)) return findCell(side, FIVE);
    if (Board.count(side ^ 1, FIVE)) return findCell(side ^ 1, FIVE);
    if (Board.count(side, OPEN_FOUR)) return findCell(side, OPEN_FOUR);
  }
  const entry = Table.find(hash);
  return entry ? Entry.move(entry) : NO_CELL;
}

function searchAfter(cell: i32, depth: i32, alpha: i32, beta: i32, list: usize): i32 {
  play(cell);
  const value = -search(depth, -beta, -alpha, list);
  takeBack();
  return value;
}

function search(depth: i32, alpha: i32, beta: i32, list: usize): i32 {
  Clock.tick();
  const settled = Tactics.settle();
  if (settled !== UNSETTLED) return settled;
  const block = Tactics.forcedBlock();
  if (block !== NO_CELL) return searchAfter(block, depth, alpha, beta, list);
  if (Tactics.winIn(2) <= alpha) return Tactics.winIn(2);

  const estimate = max(1 - DECIDED, min(Board.balance() >> BALANCE_SHIFT, DECIDED - 1));
  if (depth <= LAST_DEPTH) return estimate;
  if (!Tactics.isThreatened()) {
    const margin = (MARGIN_PER_PLY * depth) / PLY;
    const mayGuess = beta - alpha === 1 && depth <= DEEPEST_MARGIN;
    if ((depth <= 0 || mayGuess) && estimate - max(margin, 0) >= beta) return estimate;
    if (depth <= 0 || (mayGuess && estimate + 2 * margin <= alpha)) {
      const win = misere ? 0 : winByFours(FOURS_AT_LEAF, list);
      return win ? win : estimate;
    }
  }

  const entry = Table.find(hash);
  if (entry) {
    const lower = Entry.lower(entry);
    const upper = Entry.upper(entry);
    const isDeep = Entry.depth(entry) >= depth && beta - alpha === 1;
    if (lower >= beta && (isDeep || lower > DECIDED)) return lower;
    if (upper <= alpha && (isDeep || upper < -DECIDED)) return upper;
  }
  return searchMoves(depth, alpha, beta, list, entry ? Entry.move(entry) : NO_CELL);
}

function searchMoves(depth: i32, alpha: i32, beta: i32, list: usize, first: i32): i32 {
  const side = Board.turn();
  const isThreatened = Tactics.isThreatened();
  let end = list;
  if (misere) end = listSafeMoves(list, first);
  else end = isThreatened ? listDefences(list, first) : listMoves(list, DEAD + 1, DEAD + 1, first);
  if (end === list) return isThreatened ? -Tactics.winIn(4) : 0;

  const width = widthAt(depth);
  let best = isThreatened ? -Tactics.winIn(4) : -WIN;
  let bestCell = first;
  let tried = 0;
  for (let item = list; item < end && best < beta; item += MOVE_BYTES) {
    const hasHope = best > -DECIDED;
    if (hasHope && !isThreatened && tried >= width) break;
    const cell = Moves.next(item, end);
    const level = Board.level(cell, side);
    // A four in answer to a three mostly just puts off the defence.
    const stalls = isThreatened && level >= FOUR && cell !== first && Board.level(cell, side ^ 1) < FOUR;
    if (stalls && hasHope && depth <= PLY) continue;

    const deeper = depth - (isThreatened && !stalls ? DEFENCE_COST : PLY);
    const floor = max(alpha, best);
    let value = floor + 1;
    if (item > list) {
      let cut = stalls ? PLY : isThreatened ? 0 : reduction(depth, tried);
      if (level >= OPEN_THREE && !stalls) cut >>= 1;
      if (cut > 0 && deeper > 0) value = searchAfter(cell, max(deeper - cut, 0), floor, floor + 1, end);
      if (value > floor && floor + 1 < beta) value = searchAfter(cell, deeper, floor, floor + 1, end);
    }
    if (value > floor) value = searchAfter(cell, deeper, floor, beta, end);
    tried++;
    if (value > floor || bestCell === NO_CELL) bestCell = cell;
    best = max(best, value);
  }
  Table.save(hash, best > alpha ? best : -WIN, best < beta ? best : WIN, bestCell, depth);
  return best;
}

/** How many moves are worth trying. */
function widthAt(depth: i32): i32 {
  return 4 + (3 * depth) / PLY;
}

/** How much shallower a later move is tried at first. */
function reduction(depth: i32, tried: i32): i32 {
  return ((32 - clz(tried)) * (32 - clz(max(depth / PLY, 0))) * PLY) / 5;
}
