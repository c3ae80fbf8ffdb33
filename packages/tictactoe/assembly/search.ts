// Principal variation search, which skips and shortens what looks unpromising. It never skips a move while all
// that it has tried lose, so a win or a loss that it returns is proven, though it may not be the fastest.

import { Board, findCell, hash, play, ply, takeBack } from './board';
import { CELL_SET_BYTES, CellSet } from './cell-set';
import { Clock } from './clock';
import { cachedWinByFours, hasNetwork, staticValue } from './evaluation';
import { Fouls } from './fouls';
import { threatByFours } from './fours';
import { favourPatterns } from './heuristic';
import {
  listDefences,
  listFarMoves,
  listMoves,
  listNearMoves,
  listSafeMoves,
  MOVE_BYTES,
  Moves,
  moveStack,
} from './moves';
import { MAX_PLY } from './network/accumulator';
import { BIT, favourLikelyMoves, normalize } from './network/index';
import { DEAD, FIVE, FOUR, OPEN_FOUR } from './patterns';
import { misere, NO_CELL } from './rules';
import { Entry, Table } from './table';
import { DECIDED, Tactics, UNSETTLED, WIN } from './tactics';

/** Depth is counted in parts of a ply, so that a move with few rivals can cost less than a whole one. */
const PLY = 16;
const DEFENCE_COST = 8;
const FOUR_COST = 16;
/** Open threes are answered this far past the horizon. */
const THREAT_EXTENSION = 16;
const GLANCE = -4 * PLY;

/** How far above beta the static value must be to stand for a search: a margin, and more for each ply. */
const FUTILITY_MARGIN = 40;
const FUTILITY_PER_PLY = 70;
/** Likewise below alpha. */
const RAZOR_MARGIN = 100;
const RAZOR_PER_PLY = 100;
const MAX_FUTILITY_DEPTH = 8 * PLY;

/** The most surprising move that is tried, and how much more so for each ply. */
const MAX_SURPRISE = 1100;
const SURPRISE_PER_PLY = 330;
/** How much shallower a later move is tried at first, for each bit of surprise. */
const REDUCTION_PER_BIT = 9;
const KILLER_BONUS = 300;

/** For each ply, the last move that refuted another. */
const killers = memory.data(4 * MAX_PLY, 4);
/** For each ply, the moves that may stop a chain of fours. */
const zones = memory.data(CELL_SET_BYTES * MAX_PLY, 4);

export function forgetKillers(): void {
  memory.fill(killers, 0xff, 4 * MAX_PLY);
}

/** The value of a move, looking `plies` ahead with that move. With 0 it follows only forced blocks. */
export function valueOfMove(cell: i32, plies: i32, alpha: i32, beta: i32): i32 {
  const ending = Tactics.ending(cell);
  if (ending !== UNSETTLED) return ending;
  return searchAfter(cell, plies ? (plies - 1) * PLY : GLANCE, alpha, beta, moveStack);
}

/** The value of the position, looking `plies` ahead. Self-play needs no more than this and `expectedMove`. */
export function valueOfPosition(plies: i32): i32 {
  return search(plies * PLY, -WIN, WIN, moveStack);
}

/** The move that the search expects here, if it has one. */
export function expectedMove(): i32 {
  const side = Board.turn();
  if (!misere) {
    if (Board.count(side, FIVE)) return findCell(side, FIVE);
    if (Tactics.stranding() !== NO_CELL) return Tactics.stranding();
    const block = Tactics.forcedBlock();
    if (block !== NO_CELL) return Fouls.bars(block) ? NO_CELL : block;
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
  if (ply >= MAX_PLY) return 0;
  if (depth === GLANCE) return staticValue();

  const isThreatened = Tactics.isThreatened();
  const isLeaf = depth <= (isThreatened ? -THREAT_EXTENSION : 0);
  const isNullWindow = beta - alpha === 1;
  const entry: usize = isLeaf ? 0 : Table.find(hash);
  let first = NO_CELL;
  if (entry) {
    const lower = Entry.lower(entry);
    const upper = Entry.upper(entry);
    const isDeep = Entry.depth(entry) >= depth && isNullWindow;
    if (lower >= beta && (isDeep || lower > DECIDED)) return lower;
    if (upper <= alpha && (isDeep || upper < -DECIDED)) return upper;
    first = Entry.move(entry);
  }

  const estimate = staticValue();
  const ahead = max(depth, 0);
  const mayGuess = isNullWindow && depth <= MAX_FUTILITY_DEPTH;
  if (isLeaf && estimate >= beta) return estimate;
  if (mayGuess && estimate - FUTILITY_MARGIN - (FUTILITY_PER_PLY * ahead) / PLY >= beta) return estimate;
  const win = cachedWinByFours(list);
  if (win && (isLeaf || win > alpha)) return win;
  if (isLeaf) return estimate;
  if (mayGuess && !isThreatened && estimate + RAZOR_MARGIN + (RAZOR_PER_PLY * ahead) / PLY <= alpha && !win)
    return estimate;
  return searchMoves(depth, alpha, beta, list, first);
}

/** Orders moves. With the network, a move's priority is the logarithm of its chance of being best. */
export function rankMoves(list: usize, end: usize): void {
  if (!hasNetwork) {
    favourPatterns(list, end);
    return;
  }
  favourLikelyMoves(list, end);
  const killer = load<i32>(killers + 4 * ply);
  for (let item = list; item < end; item += MOVE_BYTES) {
    if (Moves.cell(item) === killer) Moves.promote(item, KILLER_BONUS);
  }
  normalize(list, end);
}

/** How unlikely a move is to be best, in parts of a bit. Without the network, its place in the order must tell. */
function surpriseOf(item: usize, tried: i32): i32 {
  return hasNetwork ? max(-Moves.priority(item), 0) : (32 - clz(tried)) * (BIT + BIT / 2);
}

function searchMoves(depth: i32, alpha: i32, beta: i32, list: usize, first: i32): i32 {
  const side = Board.turn();
  const isThreatened = Tactics.isThreatened();
  let end = list;
  if (misere) end = listSafeMoves(list);
  else if (isThreatened) end = listDefences(list);
  else end = hasNetwork ? listNearMoves(list) : listMoves(list, DEAD + 1, DEAD + 1);
  rankMoves(list, end);
  Moves.putFirst(list, end, first);

  const maxSurprise = MAX_SURPRISE + (SURPRISE_PER_PLY * max(depth, 0)) / PLY;
  const zone = zones + ply * CELL_SET_BYTES;
  let hasFarMoves = hasNetwork && !isThreatened;
  let mayFindZone = !misere && !isThreatened;
  let hasZone = false;
  let best = isThreatened ? -Tactics.winIn(4) : -WIN;
  let bestCell = first;
  let tried = 0;
  for (let item = list; best < beta; item += MOVE_BYTES) {
    const hasHope = best > -DECIDED;
    if (item === end && hasFarMoves && !hasHope) {
      hasFarMoves = false;
      end = listFarMoves(end);
      for (let far = item; far < end; far += MOVE_BYTES) Moves.promote(far, -16 * BIT);
    }
    if (item === end) break;
    if (mayFindZone && tried > 0 && !hasHope) {
      mayFindZone = false;
      const threat = threatByFours(zone, end);
      hasZone = threat !== 0;
      if (hasZone) best = max(best, -threat);
      if (best >= beta) break;
    }

    const cell = Moves.next(item, end);
    const surprise = surpriseOf(item, tried);
    if (hasHope && surprise > maxSurprise) break;
    if ((hasZone && !CellSet.has(zone, cell)) || Fouls.bars(cell)) continue;

    const isFour = Board.level(cell, side) >= FOUR;
    const deeper = depth - (isThreatened && !isFour ? DEFENCE_COST : isFour ? FOUR_COST : PLY);
    const floor = max(alpha, best);
    let value = floor + 1;
    if (tried > 0) {
      const reduction = ((surprise - BIT) * REDUCTION_PER_BIT) / BIT;
      if (reduction > 0 && deeper > 0)
        value = searchAfter(cell, max(deeper - reduction, 0), floor, floor + 1, end);
      if (value > floor && floor + 1 < beta) value = searchAfter(cell, deeper, floor, floor + 1, end);
    }
    if (value > floor) value = searchAfter(cell, deeper, floor, beta, end);
    tried++;
    if (value > floor || bestCell === NO_CELL) bestCell = cell;
    best = max(best, value);
  }
  // No cell is in anyone's window.
  if (best === -WIN) return 0;
  if (best >= beta && !isThreatened) store<i32>(killers + 4 * ply, bestCell);
  Table.save(hash, best > alpha ? best : -WIN, best < beta ? best : WIN, bestCell, depth);
  return best;
}
