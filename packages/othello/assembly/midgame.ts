// Principal variation search to a fixed depth. A pass costs no depth. Every node knows its own evaluation,
// `value`, which its parent worked out.

import { Bits, Board } from './bitboard';
import { Clock } from './clock';
import { DISC, evaluate, evaluateMove, INFINITE, MAX_ESTIMATE } from './evaluation';
import { History } from './history';
import { MoveList } from './move-list';
import { Parallel } from './parallel';
import { Codes } from './patterns';
import { FULL_WIDTH, ProbCut } from './probcut';
import { clearPv, extendPv } from './pv';
import { Entry, estimates, NO_HINT, salt, Table } from './table';

const MIN_DEPTH_FOR_PROBCUT = 3;
/** Below this, moves are ranked by history, and evaluated only when their turn comes. */
const MIN_DEPTH_TO_EVALUATE = 6;
const MIN_DEPTH_TO_LOOK_AHEAD = 9;
const MIN_DEPTH_TO_SHARE = 6;
/** A move that looks this much worse than the window needs no finer rank. */
const HOPELESS = 8 * DISC;
/** A tenth of the error allowed for a gain from history, as `selectivity` counts in tenths. */
const HISTORY_ERROR = 28;
/** A search flatters the side that makes its last move. */
const LAST_MOVE_BONUS = DISC / 2;
/** A margin that nothing clears. */
const NEVER = 4 * INFINITE;

let selectivity = FULL_WIDTH;

class Discs {
  /**
   * Three or fewer. The evaluation likes a side that has few discs, and cannot see that it is about to lose them all,
   * so no such line is cut on its word.
   */
  @inline static areFew(discs: u64): bool {
    discs &= discs - 1;
    discs &= discs - 1;
    return (discs & (discs - 1)) === 0;
  }
}

/** Ranks the moves by the gains that they have made elsewhere. */
function rankByHistory(list: usize, own: u64, opponent: u64, moves: u64): usize {
  let end = list;
  do {
    const square = Bits.first(moves);
    const flips = Board.flips(own, opponent, square);
    const key = History.key(own, opponent, square, flips);
    MoveList.keep(list, square, flips, key);
    end = MoveList.add(end, square, Discs.areFew(opponent ^ flips) ? -NEVER : -History.gain(key));
    moves &= moves - 1;
  } while (moves);
  return end;
}

/** Ranks them by the evaluation or, far from the leaves, by a shallow search. */
function rankBySearch(
  list: usize,
  codes: usize,
  own: u64,
  opponent: u64,
  moves: u64,
  depth: i32,
  alpha: i32,
): usize {
  const lookahead = max(0, (depth - MIN_DEPTH_TO_LOOK_AHEAD + 4) >> 2);
  let end = list;
  do {
    const square = Bits.first(moves);
    const flips = Board.flips(own, opponent, square);
    MoveList.keep(list, square, flips, 0);
    const outlook = estimateMove(
      codes,
      own,
      opponent,
      square,
      flips,
      lookahead,
      alpha - HOPELESS,
      selectivity,
    );
    end = MoveList.add(end, square, -outlook);
    moves &= moves - 1;
  } while (moves);
  return end;
}

function searchLastPly(
  codes: usize,
  own: u64,
  opponent: u64,
  moves: u64,
  value: i32,
  alpha: i32,
  beta: i32,
): i32 {
  const list = MoveList.at(Bits.count(~(own | opponent)));
  const end = rankByHistory(list, own, opponent, moves);
  const margin = selectivity === FULL_WIDTH ? NEVER : HISTORY_ERROR * selectivity;
  let best = -INFINITE;
  let bestSquare = 0;
  for (let next = list; next < end && best < beta; next += 4) {
    const rank = MoveList.take(next, end);
    const ceiling = max(-MAX_ESTIMATE, value - MoveList.cost(rank) + margin);
    if (ceiling <= max(alpha, best)) {
      best = max(best, ceiling);
      break;
    }
    const square = MoveList.square(rank);
    const score = evaluateMove(codes, own, opponent, square, MoveList.flips(list, square));
    History.learn(<u32>MoveList.extra(list, square), score - value);
    bestSquare = score > best ? square : bestSquare;
    best = max(best, score);
  }
  if (beta - alpha > 1) extendPv(1, bestSquare);
  return best;
}

/** 1 if a shallow search says that one of `depth` plies would land above `alpha`, -1 if not, 0 if it cannot tell. */
function probCut(codes: usize, own: u64, opponent: u64, value: i32, depth: i32, alpha: i32): i32 {
  const empties = Bits.count(~(own | opponent));
  const margin = ProbCut.shallowMargin(empties, depth, selectivity);
  const looksAbove = value > alpha;
  const bound = looksAbove ? alpha + margin : alpha - margin;
  if (abs(bound) >= MAX_ESTIMATE) return 0;
  const isAbove =
    search(codes, own, opponent, value, ProbCut.shallowDepth(empties, depth), bound, bound + 1) > bound;
  return isAbove !== looksAbove ? 0 : isAbove ? 1 : -1;
}

function search(codes: usize, own: u64, opponent: u64, value: i32, depth: i32, alpha: i32, beta: i32): i32 {
  if (depth === 0) return value;
  Clock.check();
  let moves = Board.moves(own, opponent);
  if (!moves) {
    if (Board.moves(opponent, own))
      return -search(Codes.pass(codes), opponent, own, -value, depth, -beta, -alpha);
    clearPv(depth);
    return value;
  }
  const empties = Bits.count(~(own | opponent));
  const isNullWindow = beta - alpha === 1;
  const isSelective = selectivity !== FULL_WIDTH && !Discs.areFew(own);
  const mayCut = isNullWindow && isSelective;
  if (depth === 1) return searchLastPly(codes, own, opponent, moves, value, alpha, beta);

  const draft = Entry.draftOf(depth, selectivity);
  const bucket = estimates.bucket(own, opponent);
  const entry = Table.find(bucket, own ^ salt, opponent);
  // A deeper result is a better estimate, but a full-width search promises the value at its own depth.
  if (
    isNullWindow &&
    (selectivity === FULL_WIDTH ? Entry.draft(entry) === draft : Entry.draft(entry) >= draft)
  ) {
    if (Entry.lower(entry) >= beta) return Entry.lower(entry);
    if (Entry.upper(entry) <= alpha) return Entry.upper(entry);
  }
  let hint = Entry.move(entry);
  if (mayCut && depth >= MIN_DEPTH_FOR_PROBCUT) {
    const side = probCut(codes, own, opponent, value, depth, alpha);
    if (side) return side > 0 ? beta : alpha;
    if (hint === NO_HINT) hint = Entry.move(Table.find(bucket, own ^ salt, opponent));
  }

  const list = MoveList.at(empties);
  const margin = isSelective ? ProbCut.staticMargin(empties - 1, depth - 1, selectivity) : NEVER;
  const usesHistory = depth < MIN_DEPTH_TO_EVALUATE;
  const isShared = depth >= MIN_DEPTH_TO_SHARE && Parallel.isOn();
  if (isShared) Parallel.enter(empties, own, opponent, 0, 0);
  let next = list;
  let end = list;
  let best = -INFINITE;
  let bestSquare = NO_HINT;
  while (best < beta && moves) {
    const isFirst = bestSquare === NO_HINT;
    // The table's move often settles the node, so the others are ranked only once it has failed to.
    let square = hint;
    let flips: u64;
    let outlook: i32;
    if (square !== NO_HINT) {
      hint = NO_HINT;
      flips = Board.flips(own, opponent, square);
      outlook = evaluateMove(codes, own, opponent, square, flips);
    } else {
      if (end === list) {
        end = usesHistory
          ? rankByHistory(list, own, opponent, moves)
          : rankBySearch(list, codes, own, opponent, moves, depth, alpha);
      }
      const rank = MoveList.take(next, end);
      if (mayCut && usesHistory) {
        const ceiling = max(
          -MAX_ESTIMATE,
          value - MoveList.cost(rank) + margin + HISTORY_ERROR * selectivity,
        );
        if (ceiling <= alpha) {
          best = max(best, ceiling);
          break;
        }
      }
      square = MoveList.square(rank);
      flips = MoveList.flips(list, square);
      if (
        isShared &&
        !isFirst &&
        Parallel.isTaken(empties - 1, opponent ^ flips, own | flips | Bits.of(square))
      ) {
        if (MoveList.putOff(next, rank)) continue;
      }
      next += 4;
      outlook = evaluateMove(codes, own, opponent, square, flips);
      if (usesHistory) History.learn(<u32>MoveList.extra(list, square), outlook - value);
    }
    moves ^= Bits.of(square);
    const floor = max(alpha, best);
    // The evaluation alone may settle a move, which then needs no node of its own.
    const expected = outlook - (depth & 1 ? 0 : LAST_MOVE_BONUS);
    const isSettled = expected + margin <= floor || (mayCut && expected - margin >= beta);
    if (isSettled && !Discs.areFew(opponent ^ flips)) {
      const bound = expected > floor ? expected - margin : expected + margin;
      if (bound > best) bestSquare = square;
      best = max(best, bound);
      continue;
    }
    const mover = own | flips | Bits.of(square);
    const other = opponent ^ flips;
    const child = Codes.play(codes, square, flips);
    const scouts = isNullWindow || (!isFirst && depth > 2);
    let score = scouts ? -search(child, other, mover, -outlook, depth - 1, -floor - 1, -floor) : 0;
    // One wider than needed, so that the window is never taken for a null one.
    if (!scouts || (score > floor && score < beta)) {
      score = -search(child, other, mover, -outlook, depth - 1, -beta - 1, -floor);
    }
    if (score <= best) continue;
    best = score;
    bestSquare = square;
    if (score > alpha && !isNullWindow) extendPv(depth, square);
  }
  if (isShared) Parallel.leave(empties);
  Table.save(bucket, own ^ salt, opponent, Entry.of(draft, alpha, beta, best, bestSquare));
  return best;
}

/**
 * The minimax value of the evaluation `depth` plies on, or a bound on it outside the window.
 * A value inside a window wider than 1 comes with its line.
 */
export function estimate(
  codes: usize,
  own: u64,
  opponent: u64,
  depth: i32,
  alpha: i32,
  beta: i32,
  level: i32,
): i32 {
  Clock.count();
  selectivity = level;
  return search(codes, own, opponent, evaluate(codes, own, opponent), depth, alpha, beta);
}

/** For ranking: what a move is worth to its maker `depth` plies further on, if that is above `floor`. */
export function estimateMove(
  codes: usize,
  own: u64,
  opponent: u64,
  square: i32,
  flips: u64,
  depth: i32,
  floor: i32,
  level: i32,
): i32 {
  const outlook = evaluateMove(codes, own, opponent, square, flips);
  if (depth === 0) return outlook;
  selectivity = level;
  const child = Codes.play(codes, square, flips);
  return -search(
    child,
    opponent ^ flips,
    own | flips | Bits.of(square),
    -outlook,
    depth,
    -INFINITE,
    min(INFINITE, -floor),
  );
}

/** ProbCut for a search to the end of the game. */
export function probCutEnding(
  codes: usize,
  own: u64,
  opponent: u64,
  empties: i32,
  alpha: i32,
  level: i32,
): i32 {
  Clock.count();
  selectivity = level;
  return probCut(codes, own, opponent, evaluate(codes, own, opponent), empties, alpha);
}
