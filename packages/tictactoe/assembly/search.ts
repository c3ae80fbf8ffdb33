// Principal variation search, which skips and shortens what looks unpromising. It never skips a move while all
// that it has tried lose, so a win or a loss that it returns is proven, though it may not be the fastest.

import {
  Board,
  beginMove,
  cancelMove,
  empties,
  findCell,
  finishMove,
  hash,
  play,
  ply,
  takeBack,
} from './board';
import { CELL_SET_BYTES, CellSet } from './cell-set';
import { Clock } from './clock';
import { cachedWinByFours, hasNetwork, staticValue } from './evaluation';
import { Fouls } from './fouls';
import { threatByFours } from './fours';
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
import { BIT } from './network/index';
import { costOf, maxSurpriseAt, narrowingFor, PLY, rankMoves, reductionOf, surpriseOf } from './ordering';
import { DEAD, FIVE, FOUR, OPEN_FOUR, THREE } from './patterns';
import { misere, NO_CELL } from './rules';
import { Entry, Table } from './table';
import { DECIDED, Tactics, UNSETTLED, WIN } from './tactics';

/** Open threes are answered this far past the horizon. */
const THREAT_EXTENSION = 11;
/** A depth at which not even fours are tried. */
const GLANCE = -100 * PLY;

/** How far above beta the estimate must be to stand for a search: a margin, and more for each ply. */
const FUTILITY_MARGIN = 35;
const FUTILITY_PER_PLY = 115;
/** Likewise below alpha. */
const RAZOR_MARGIN = 70;
const RAZOR_PER_PLY = 75;
const MAX_FUTILITY_DEPTH = 8 * PLY;
/** Short of that, an estimate below alpha loses a part of a ply for each so much. */
const DEFICIT_PER_DEPTH = 20;
/** How much more surprising a move may be at the root. */
const ROOT_SURPRISE = 400;
/** Of a move that is far from every stone, which the network is not asked about. */
const FAR_SURPRISE = 16 * BIT;

/** For each ply, the moves that may stop a chain of fours. */
const zones = memory.data(CELL_SET_BYTES * MAX_PLY, 4);

/** The value of a move, looking `plies` ahead with that move. With 0 it follows only forced blocks. */
export function valueOfMove(cell: i32, plies: i32, alpha: i32, beta: i32): i32 {
  const ending = Tactics.ending(cell);
  if (ending !== UNSETTLED) return ending;
  return searchAfter(cell, plies ? (plies - 1) * PLY : GLANCE, alpha, beta, moveStack);
}

/**
 * Whether a move may be worth more than `alpha`: if not, the value is at most that. An unlikely move must first show
 * promise in a shallower search, and the least likely wait for a deeper one.
 */
export function testMove(cell: i32, plies: i32, surprise: i32, alpha: i32): i32 {
  const ending = Tactics.ending(cell);
  if (ending !== UNSETTLED) return ending;
  const depth = plies * PLY;
  if (surprise > maxSurpriseAt(depth) + ROOT_SURPRISE) return alpha;
  return testAfter(cell, depth - PLY, reductionOf(surprise, depth), alpha, moveStack);
}

/** A search with a null window, which is shallower by `reduction` unless that beats `alpha`. */
function testAfter(cell: i32, depth: i32, reduction: i32, alpha: i32, list: usize): i32 {
  const isReduced = reduction > 0 && depth > 0;
  const firstDepth = isReduced ? max(depth - reduction, 0) : depth;
  const level = Board.level(cell, Board.turn());
  beginMove(cell);
  // Most moves fail on the static value alone. The network gives that without the patterns, which cost as much again.
  if (hasNetwork && level < FOUR && empties > 1) {
    const isLeaf = firstDepth <= 0 && level < THREE;
    const estimate = staticValue();
    if (isLeaf ? estimate >= -alpha : isFutile(estimate, firstDepth, -alpha) && !Table.find(hash)) {
      cancelMove();
      Clock.tick();
      return -estimate;
    }
  }
  finishMove();
  let value = -search(firstDepth, -alpha - 1, -alpha, list);
  if (isReduced && value > alpha && value < DECIDED) value = -search(depth, -alpha - 1, -alpha, list);
  takeBack();
  return value;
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

/** Whether an estimate is so far above `beta` that it may stand for a search. */
function isFutile(estimate: i32, depth: i32, beta: i32): bool {
  return (
    depth <= MAX_FUTILITY_DEPTH &&
    estimate - FUTILITY_MARGIN - (FUTILITY_PER_PLY * max(depth, 0)) / PLY >= beta
  );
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
  let estimate = 0;
  let first = NO_CELL;
  const entry: usize = isLeaf ? 0 : Table.find(hash);
  if (entry) {
    const lower = Tactics.fromTable(Entry.lower(entry));
    const upper = Tactics.fromTable(Entry.upper(entry));
    const isDeep = Entry.depth(entry) >= depth && isNullWindow;
    if (lower >= beta && (isDeep || lower > DECIDED)) return lower;
    if (upper <= alpha && (isDeep || upper < -DECIDED)) return upper;
    first = Entry.move(entry);
    // A shallower search knows better than the static value, but an estimate must not pass for a proof.
    estimate = max(1 - DECIDED, min(max(lower, min(staticValue(), upper)), DECIDED - 1));
  } else estimate = staticValue();

  const ahead = max(depth, 0);
  const mayGuess = isNullWindow && depth <= MAX_FUTILITY_DEPTH;
  if (isLeaf && estimate >= beta) return estimate;
  if (isNullWindow && isFutile(estimate, depth, beta)) return estimate;
  const win = cachedWinByFours(list);
  if (win && (isLeaf || win > alpha)) return win;
  if (isLeaf) return estimate;
  const deficit = alpha - estimate;
  if (mayGuess && !isThreatened && deficit >= RAZOR_MARGIN + (RAZOR_PER_PLY * ahead) / PLY) return estimate;
  const isBehind = isNullWindow && deficit > 0 && alpha < DECIDED;
  const reduction = isBehind ? min(deficit / DEFICIT_PER_DEPTH, ahead / 2) : 0;
  return searchMoves(depth, reduction, alpha, beta, list, first);
}

/** Searches less deeply by `reduction`, and records the result for the whole depth. */
function searchMoves(wholeDepth: i32, reduction: i32, alpha: i32, beta: i32, list: usize, first: i32): i32 {
  const depth = wholeDepth - reduction;
  const side = Board.turn();
  const isThreatened = Tactics.isThreatened();
  let end = list;
  if (misere) end = listSafeMoves(list);
  else if (isThreatened) end = listDefences(list);
  else end = hasNetwork ? listNearMoves(list) : listMoves(list, DEAD + 1, DEAD + 1);
  rankMoves(list, end);
  Moves.putFirst(list, end, first);

  const maxSurprise = maxSurpriseAt(depth);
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
      for (let far = item; far < end; far += MOVE_BYTES) Moves.promote(far, -FAR_SURPRISE);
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
    const shortfall = alpha < DECIDED ? alpha - best : 0;
    if (hasHope && surprise > maxSurprise - narrowingFor(shortfall)) break;
    if ((hasZone && !CellSet.has(zone, cell)) || Fouls.bars(cell)) continue;

    const deeper = depth - costOf(Board.level(cell, side), isThreatened, surprise);
    const floor = max(alpha, best);
    const isWide = floor + 1 < beta;
    let value = floor + 1;
    if (tried > 0 || !isWide)
      value = testAfter(cell, deeper, tried ? reductionOf(surprise, depth) : 0, floor, end);
    if (isWide && value > floor) value = searchAfter(cell, deeper, floor, beta, end);
    tried++;
    if (value > floor || bestCell === NO_CELL) bestCell = cell;
    best = max(best, value);
  }
  // No cell is in anyone's window.
  if (best === -WIN) return 0;
  const stored = Tactics.toTable(best);
  Table.save(hash, best > alpha ? stored : -WIN, best < beta ? stored : WIN, bestCell, wholeDepth);
  return best;
}
