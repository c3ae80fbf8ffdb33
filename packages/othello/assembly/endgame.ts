// The solver. Every search here has a null window: it asks whether the final disc difference is above `alpha`,
// and answers with a lower bound if it is and an upper bound if not. The fewer squares are empty, the less a
// node can afford to spend on choosing its first move, so this search hands over to solve-by-mobility.ts, that
// to solve-by-parity.ts, and that to last-moves.ts.

import { Bits, Board, corners } from './bitboard';
import { Clock } from './clock';
import { DISC } from './evaluation';
import { NO_SCORE, solveOne, solveThree, solveTwo } from './last-moves';
import { estimateMove, probCutEnding } from './midgame';
import { MoveList } from './move-list';
import { Parallel } from './parallel';
import { Codes } from './patterns';
import { FULL_WIDTH } from './probcut';
import { MAX_EMPTIES_BY_MOBILITY, solveByMobility } from './solve-by-mobility';
import { MAX_EMPTIES_BY_PARITY, Parity, solveByParity, solveFour } from './solve-by-parity';
import { Ceiling } from './stability';
import { Entry, NO_HINT, proofs, Table } from './table';

const MIN_EMPTIES_TO_LOOK_AHEAD = 18;
/** Of the searches that rank moves. It can cost time, but never a wrong score. */
const ORDERING_SELECTIVITY = 11;

// What ranks a move, in the evaluation's units. A reply costs more than it is worth, as it also widens the tree.
const REPLY_COST = 400;
const CORNER_REPLY_COST = 130;
const POTENTIAL_REPLY_COST = 70;
/** A move that looks this much worse than the bound needs no finer rank. */
const HOPELESS = 10 * DISC;

function rankMoves(
  list: usize,
  codes: usize,
  own: u64,
  opponent: u64,
  moves: u64,
  alpha: i32,
  empties: i32,
): usize {
  const lookahead = max(0, 1 + empties - MIN_EMPTIES_TO_LOOK_AHEAD);
  const hopeless = alpha * DISC - HOPELESS;
  let end = list;
  for (; moves; moves &= moves - 1) {
    const square = Bits.first(moves);
    const flips = MoveList.flips(list, square);
    const replies = MoveList.extra(list, square);
    const outlook = -estimateMove(
      codes,
      own,
      opponent,
      square,
      flips,
      lookahead,
      hopeless,
      ORDERING_SELECTIVITY,
    );
    const cost =
      outlook +
      REPLY_COST * Bits.count(replies) +
      CORNER_REPLY_COST * Bits.count(replies & corners) +
      POTENTIAL_REPLY_COST * Board.potentialMobility(opponent ^ flips, own | flips | Bits.of(square));
    end = MoveList.add(end, square, cost);
  }
  return end;
}

/** Unless `selectivity` is FULL_WIDTH, lines that look decided are cut, and nothing is proven. */
function solveByEvaluation(
  codes: usize,
  own: u64,
  opponent: u64,
  moves: u64,
  alpha: i32,
  empties: i32,
  odd: u64,
  selectivity: i32,
): i32 {
  Clock.tick();
  if (!moves) {
    const replies = Board.moves(opponent, own);
    if (!replies) return Board.finalScore(own, opponent);
    return -solveByEvaluation(Codes.pass(codes), opponent, own, replies, ~alpha, empties, odd, selectivity);
  }
  const ceiling = Ceiling.of(own, opponent, alpha, empties);
  if (ceiling <= alpha) return ceiling;

  const draft = Entry.draftOf(empties, selectivity);
  const bucket = proofs.bucket(own, opponent);
  const entry = Table.find(bucket, own, opponent);
  let hint = NO_HINT;
  if (entry) {
    if (Entry.draft(entry) >= draft) {
      if (Entry.lower(entry) > alpha) return Entry.lower(entry);
      if (Entry.upper(entry) <= alpha) return Entry.upper(entry);
    }
    hint = Entry.move(entry);
  }
  if (selectivity !== FULL_WIDTH) {
    // Scores are even, so the line between failing low and high lies at the odd number between them.
    const divide = alpha | 1;
    const side = probCutEnding(codes, own, opponent, empties, divide * DISC, selectivity);
    if (side) return divide + side;
  }

  const list = MoveList.at(empties);
  for (let rest = moves; rest; rest &= rest - 1) {
    const square = Bits.first(rest);
    const flips = Board.flips(own, opponent, square);
    const mover = own | flips | Bits.of(square);
    MoveList.keep(list, square, flips, Board.moves(opponent ^ flips, mover));
    // A move into a position that is already settled ends this node at once.
    const known = Table.find(proofs.bucket(opponent ^ flips, mover), opponent ^ flips, mover);
    if (
      known &&
      Entry.draft(known) >= Entry.draftOf(empties - 1, selectivity) &&
      -Entry.upper(known) > alpha
    ) {
      const score = -Entry.upper(known);
      Table.save(bucket, own, opponent, Entry.of(draft, alpha, alpha + 1, score, square));
      return score;
    }
  }

  const isShared = Parallel.isOn();
  if (isShared) Parallel.enter(empties, own, opponent, alpha, draft);
  let next = list;
  let end = list;
  let best = NO_SCORE;
  let square = NO_HINT;
  while (moves && best <= alpha) {
    square = hint;
    hint = NO_HINT;
    if (square === NO_HINT && end === list && !(moves & (moves - 1))) square = Bits.first(moves);
    if (square === NO_HINT) {
      if (end === list) end = rankMoves(list, codes, own, opponent, moves, alpha, empties);
      const rank = MoveList.take(next, end);
      square = MoveList.square(rank);
      if (isShared && best !== NO_SCORE) {
        const flipped = MoveList.flips(list, square);
        const isTaken = Parallel.isTaken(empties - 1, opponent ^ flipped, own | flipped | Bits.of(square));
        if (isTaken && MoveList.putOff(next, rank)) continue;
      }
      next += 4;
    }
    moves ^= Bits.of(square);
    const flips = MoveList.flips(list, square);
    const mover = own | flips | Bits.of(square);
    const replies = MoveList.extra(list, square);
    const nextOdd = odd ^ Parity.quadrantOf(square);
    const other = opponent ^ flips;
    if (empties - 1 <= MAX_EMPTIES_BY_MOBILITY) {
      best = max(best, -solveByMobility(other, mover, replies, ~alpha, empties - 1, nextOdd));
    } else {
      const child = Codes.play(codes, square, flips);
      best = max(
        best,
        -solveByEvaluation(child, other, mover, replies, ~alpha, empties - 1, nextOdd, selectivity),
      );
    }
  }
  if (isShared) Parallel.leave(empties);
  Table.save(bucket, own, opponent, Entry.of(draft, alpha, alpha + 1, best, square));
  return best;
}

/** A bound on the final disc difference: a lower one if it is above `alpha`, otherwise an upper one. */
export function solve(codes: usize, own: u64, opponent: u64, alpha: i32, selectivity: i32): i32 {
  const empty = Board.empty(own, opponent);
  const empties = Bits.count(empty);
  if (empties <= MAX_EMPTIES_BY_MOBILITY) return solveSmall(own, opponent, alpha);
  const odd = Parity.oddQuadrants(empty);
  return solveByEvaluation(
    codes,
    own,
    opponent,
    Board.moves(own, opponent),
    alpha,
    empties,
    odd,
    selectivity,
  );
}

/** As `solve`, without the evaluation: for a few empty squares, on any board that fits a bitboard. */
export function solveSmall(own: u64, opponent: u64, alpha: i32): i32 {
  const empty = Board.empty(own, opponent);
  const empties = Bits.count(empty);
  const odd = Parity.oddQuadrants(empty);
  const moves = Board.moves(own, opponent);
  if (empties > MAX_EMPTIES_BY_PARITY) return solveByMobility(own, opponent, moves, alpha, empties, odd);
  if (empties > 4) return solveByParity(own, opponent, moves, alpha, empties, odd);
  if (empties === 4) return solveFour(own, opponent, alpha, odd, false);
  const first = Bits.first(empty);
  const last = Bits.last(empty);
  if (empties === 3)
    return solveThree(own, opponent, alpha, first, Bits.first(empty & (empty - 1)), last, false);
  if (empties === 2) return solveTwo(own, opponent, alpha, first, last, false);
  return empties === 1 ? solveOne(own, alpha, first) : Board.finalScore(own, opponent);
}
