// Principal variation search to a fixed depth. A pass costs no depth.

import { Bits, Board, SQUARES } from './bitboard';
import { Clock } from './clock';
import { DISC, evaluate, INFINITE } from './evaluation';
import { clearLine, extendLine } from './line';
import { MoveList } from './move-list';
import { Codes } from './patterns';
import { Entry, estimates, NO_HINT, NO_RISK, Table } from './table';

const LEAST_DEPTH_TO_CUT = 3;
const LEAST_DEPTH_TO_LOOK_AHEAD = 7;
/** A move that looks this much worse than the window needs no finer rank. */
const HOPELESS = 8 * DISC;
const REPLY_COST = DISC / 3;

function searchLastPly(codes: usize, own: u64, foe: u64, moves: u64, alpha: i32, beta: i32): i32 {
  let best = -INFINITE;
  let bestSquare = 0;
  while (moves && best < beta) {
    const square = Board.likeliest(moves);
    moves ^= Bits.of(square);
    const flips = Board.flips(own, foe, square);
    Clock.count();
    const score = -evaluate(Codes.play(codes, square, flips), foe ^ flips, own | flips | Bits.of(square));
    bestSquare = score > best ? square : bestSquare;
    best = max(best, score);
  }
  if (beta - alpha > 1) extendLine(1, bestSquare);
  return best;
}

/** The measured standard error of the evaluation as a forecast of a deep search: 5.5 discs, down to 2.5 early on. */
function forecastError(empties: i32): i32 {
  return (max(25, min(55, 55 - ((empties - 28) * 3) / 2)) * DISC) / 10;
}

/**
 * ProbCut (Buro, 1995): when a search of `shallow` plies lands far from a bound, a deep one very likely lands on
 * the same side. Returns 1 for above `alpha`, -1 for not, and 0 for too close to call.
 */
export function forecast(
  codes: usize,
  own: u64,
  foe: u64,
  shallow: i32,
  alpha: i32,
  error: i32,
  caution: i32,
): i32 {
  // Eight plies halve the error.
  const margin = (error * caution * 8) / (10 * (8 + shallow));
  const looksAbove = evaluate(codes, own, foe) > alpha;
  const bound = looksAbove ? alpha + margin : alpha - margin;
  if (abs(bound) >= (SQUARES - 1) * DISC) return 0;
  const isAbove = estimate(codes, own, foe, shallow, bound, bound + 1, NO_RISK) > bound;
  return isAbove !== looksAbove ? 0 : isAbove ? 1 : -1;
}

/** Ranks the moves by a shallow search, and by how few replies they leave, since those trees are smaller. */
function rankMoves(list: usize, codes: usize, own: u64, foe: u64, moves: u64, depth: i32, alpha: i32): usize {
  const hopeless = HOPELESS - alpha;
  let end = list;
  for (; moves; moves &= moves - 1) {
    const square = Bits.first(moves);
    const flips = Board.flips(own, foe, square);
    const next = own | flips | Bits.of(square);
    const child = Codes.play(codes, square, flips);
    const lookahead = depth < LEAST_DEPTH_TO_LOOK_AHEAD ? 0 : (depth - 3) >> 2;
    let cost = estimate(child, foe ^ flips, next, lookahead, -INFINITE, hopeless, NO_RISK);
    if (depth > 2) cost += REPLY_COST * Bits.count(Board.moves(foe ^ flips, next));
    end = MoveList.add(end, square, cost);
  }
  return end;
}

/**
 * The minimax value of the evaluation `depth` plies on, or a bound on it outside the window.
 * A value inside a window wider than 1 comes with its line.
 */
export function estimate(
  codes: usize,
  own: u64,
  foe: u64,
  depth: i32,
  alpha: i32,
  beta: i32,
  caution: i32,
): i32 {
  Clock.tick();
  if (depth === 0) return evaluate(codes, own, foe);
  let moves = Board.moves(own, foe);
  if (!moves) {
    if (Board.moves(foe, own)) return -estimate(Codes.pass(codes), foe, own, depth, -beta, -alpha, caution);
    clearLine(depth);
    return Board.finalScore(own, foe) * DISC;
  }
  if (depth === 1) return searchLastPly(codes, own, foe, moves, alpha, beta);

  const empties = Bits.count(~(own | foe));
  const isNullWindow = beta - alpha === 1;
  const draft = Entry.draftOf(depth, depth < LEAST_DEPTH_TO_CUT ? NO_RISK : caution);
  const bucket = estimates.bucket(own, foe);
  const entry = Table.find(bucket, own, foe);
  let hint = NO_HINT;
  if (entry && Entry.isCurrent(entry)) {
    hint = Entry.move(entry);
    if (isNullWindow && Entry.draft(entry) === draft) {
      if (Entry.lower(entry) >= beta) return Entry.lower(entry);
      if (Entry.upper(entry) <= alpha) return Entry.upper(entry);
    }
  }
  if (isNullWindow && caution !== NO_RISK && depth >= LEAST_DEPTH_TO_CUT) {
    // About half as deep, and ending on the same side's move.
    const shallow = depth === 4 ? 0 : 2 * (depth >> 2) + (depth & 1);
    const side = forecast(codes, own, foe, shallow, alpha, forecastError(empties), caution);
    if (side) return side > 0 ? beta : alpha;
  }

  const list = MoveList.at(empties);
  let next = list;
  let end = list;
  let best = -INFINITE;
  let bestSquare = NO_HINT;
  while (best < beta && moves) {
    // The table's move often settles the node, so the others are ranked only once it has failed to.
    let square = hint;
    hint = NO_HINT;
    if (square === NO_HINT) {
      if (end === list) end = rankMoves(list, codes, own, foe, moves, depth, alpha);
      square = MoveList.take(next, end);
      next += 4;
    }
    moves ^= Bits.of(square);
    const flips = Board.flips(own, foe, square);
    const mover = own | flips | Bits.of(square);
    const child = Codes.play(codes, square, flips);
    const floor = max(alpha, best);
    let score = floor + 1;
    const scouts = isNullWindow || (bestSquare !== NO_HINT && depth > 2);
    if (scouts) score = -estimate(child, foe ^ flips, mover, depth - 1, -floor - 1, -floor, caution);
    // One wider than needed, so that the window is never taken for a null one.
    if (!scouts || (score > floor && score < beta))
      score = -estimate(child, foe ^ flips, mover, depth - 1, -beta - 1, -floor, caution);
    if (score <= best) continue;
    best = score;
    bestSquare = square;
    if (score > alpha && !isNullWindow) extendLine(depth, square);
  }
  Table.save(bucket, own, foe, draft, alpha, beta, best, bestSquare);
  return best;
}
