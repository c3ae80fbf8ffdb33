// The solver. Every search here has a null window: it asks whether the final disc difference is above `alpha`,
// and answers with a lower bound if it is and an upper bound if not. The fewer squares are empty, the less a
// node can afford to spend on choosing its first move, so this search hands over to solve-by-mobility.ts, that
// to solve-by-parity.ts, and that to last-moves.ts.

import { Bits, Board, corners } from './bitboard';
import { Clock } from './clock';
import { DISC, INFINITE } from './evaluation';
import { NO_SCORE, solveOne, solveThree, solveTwo } from './last-moves';
import { estimate, forecast } from './midgame';
import { MoveList } from './move-list';
import { Codes } from './patterns';
import { MOST_EMPTIES_BY_MOBILITY, solveByMobility } from './solve-by-mobility';
import { MOST_EMPTIES_BY_PARITY, Parity, solveByParity, solveFour } from './solve-by-parity';
import { Ceiling } from './stability';
import { Entry, NO_HINT, NO_RISK, proofs, Table } from './table';

const FEWEST_EMPTIES_TO_FORECAST = 13;
const FEWEST_EMPTIES_TO_PROBE_CHILDREN = 14;
const FEWEST_EMPTIES_TO_LOOK_AHEAD = 15;
/** The measured standard error of the evaluation as a forecast of the exact score. */
const FORECAST_ERROR = 8 * DISC;

// What ranks a move, in the evaluation's units. A reply costs more than it is worth, as it also widens the tree.
const REPLY_COST = 200;
const CORNER_REPLY_COST = 100;
/** A move that looks this much worse than the bound needs no finer rank. */
const HOPELESS = 10 * DISC;

function rankMoves(
  list: usize,
  codes: usize,
  own: u64,
  foe: u64,
  moves: u64,
  alpha: i32,
  empties: i32,
): usize {
  const lookahead =
    empties < FEWEST_EMPTIES_TO_LOOK_AHEAD ? 0 : 1 + (empties - FEWEST_EMPTIES_TO_LOOK_AHEAD) / 3;
  const hopeless = HOPELESS - alpha * DISC;
  let end = list;
  for (; moves; moves &= moves - 1) {
    const square = Bits.first(moves);
    const flips = MoveList.flips(list, square);
    const replies = MoveList.replies(list, square);
    const child = Codes.play(codes, square, flips);
    const mover = own | flips | Bits.of(square);
    const outlook = estimate(child, foe ^ flips, mover, lookahead, -INFINITE, hopeless, NO_RISK);
    const cost =
      outlook + REPLY_COST * Bits.count(replies) + CORNER_REPLY_COST * Bits.count(replies & corners);
    end = MoveList.add(end, square, cost);
  }
  return end;
}

/** Unless `caution` is NO_RISK, lines that look decided are cut, and nothing is proven. */
function solveByEvaluation(
  codes: usize,
  own: u64,
  foe: u64,
  moves: u64,
  alpha: i32,
  empties: i32,
  odd: u64,
  caution: i32,
): i32 {
  Clock.tick();
  if (!moves) {
    const replies = Board.moves(foe, own);
    if (!replies) return Board.finalScore(own, foe);
    return -solveByEvaluation(Codes.pass(codes), foe, own, replies, ~alpha, empties, odd, caution);
  }
  const ceiling = Ceiling.of(own, foe, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  if (empties < FEWEST_EMPTIES_TO_FORECAST) caution = NO_RISK;
  const draft = Entry.draftOf(empties, caution);
  const bucket = proofs.bucket(own, foe);
  const entry = Table.find(bucket, own, foe);
  let hint = NO_HINT;
  if (entry) {
    if (Entry.draft(entry) >= draft) {
      if (Entry.lower(entry) > alpha) return Entry.lower(entry);
      if (Entry.upper(entry) <= alpha) return Entry.upper(entry);
    }
    hint = Entry.move(entry);
  }
  if (caution !== NO_RISK) {
    // Scores are even, so the line between failing low and high lies at the odd number between them.
    const divide = alpha | 1;
    const shallow = 2 * ((empties - 6) >> 2) + (empties & 1);
    const side = forecast(codes, own, foe, shallow, divide * DISC, FORECAST_ERROR, caution);
    if (side) return divide + side;
  }

  const list = MoveList.at(empties);
  for (let rest = moves; rest; rest &= rest - 1) {
    const square = Bits.first(rest);
    const flips = Board.flips(own, foe, square);
    const mover = own | flips | Bits.of(square);
    MoveList.keep(list, square, flips, Board.moves(foe ^ flips, mover));
    if (empties < FEWEST_EMPTIES_TO_PROBE_CHILDREN) continue;
    // A move into a position that is already settled ends this node at once.
    const known = Table.find(proofs.bucket(foe ^ flips, mover), foe ^ flips, mover);
    if (known && Entry.draft(known) >= Entry.draftOf(empties - 1, caution) && -Entry.upper(known) > alpha) {
      const score = -Entry.upper(known);
      Table.save(bucket, own, foe, draft, alpha, alpha + 1, score, square);
      return score;
    }
  }

  let next = list;
  let end = list;
  let best = NO_SCORE;
  let square = NO_HINT;
  while (moves && best <= alpha) {
    square = hint;
    hint = NO_HINT;
    if (square === NO_HINT && end === list && !(moves & (moves - 1))) square = Bits.first(moves);
    if (square === NO_HINT) {
      if (end === list) end = rankMoves(list, codes, own, foe, moves, alpha, empties);
      square = MoveList.take(next, end);
      next += 4;
    }
    moves ^= Bits.of(square);
    const flips = MoveList.flips(list, square);
    const mover = own | flips | Bits.of(square);
    const replies = MoveList.replies(list, square);
    const nextOdd = odd ^ Parity.quadrantOf(square);
    const other = foe ^ flips;
    if (empties - 1 <= MOST_EMPTIES_BY_MOBILITY) {
      best = max(best, -solveByMobility(other, mover, replies, ~alpha, empties - 1, nextOdd));
    } else {
      const child = Codes.play(codes, square, flips);
      best = max(
        best,
        -solveByEvaluation(child, other, mover, replies, ~alpha, empties - 1, nextOdd, caution),
      );
    }
  }
  Table.save(bucket, own, foe, draft, alpha, alpha + 1, best, square);
  return best;
}

/** A bound on the final disc difference: a lower one if it is above `alpha`, otherwise an upper one. */
export function solve(codes: usize, own: u64, foe: u64, alpha: i32, caution: i32): i32 {
  const empty = Board.empty(own, foe);
  const empties = Bits.count(empty);
  if (empties <= MOST_EMPTIES_BY_MOBILITY) return solveSmall(own, foe, alpha);
  const odd = Parity.oddQuadrants(empty);
  return solveByEvaluation(codes, own, foe, Board.moves(own, foe), alpha, empties, odd, caution);
}

/** As `solve`, without the evaluation: for a few empty squares, on any board that fits a bitboard. */
export function solveSmall(own: u64, foe: u64, alpha: i32): i32 {
  const empty = Board.empty(own, foe);
  const empties = Bits.count(empty);
  const odd = Parity.oddQuadrants(empty);
  const moves = Board.moves(own, foe);
  if (empties > MOST_EMPTIES_BY_PARITY) return solveByMobility(own, foe, moves, alpha, empties, odd);
  if (empties > 4) return solveByParity(own, foe, moves, alpha, empties, odd);
  if (empties === 4) return solveFour(own, foe, alpha, odd, false);
  const first = Bits.first(empty);
  const last = Bits.last(empty);
  if (empties === 3) return solveThree(own, foe, alpha, first, Bits.first(empty & (empty - 1)), last, false);
  if (empties === 2) return solveTwo(own, foe, alpha, first, last, false);
  return empties === 1 ? solveOne(own, alpha, first) : Board.finalScore(own, foe);
}
