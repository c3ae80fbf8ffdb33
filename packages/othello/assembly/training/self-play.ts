import { Bits, Board, SQUARES } from '../bitboard';
import { solve } from '../endgame';
import { DISC, INFINITE } from '../evaluation';
import { clearHistory } from '../history';
import { estimate } from '../midgame';
import { Codes } from '../patterns';
import { FULL_WIDTH } from '../probcut';
import { pvAt } from '../pv';
import { setSearchNumber } from '../table';
import { CODES, workspace } from '../workspace';
import { randomBelow } from './random';
import { GameRecord, PLIES, RANDOM, RECORD_BYTES, SCORED, START_OPPONENT, START_OWN } from './record';

const MAX_OPENING_PLIES = 12;
// Random moves show the evaluation the bad positions that a search meets. They mostly fall to the side that
// leads, which keeps games close.
const LEADER_RANDOM_PERCENT = 14;
const TRAILER_RANDOM_PERCENT = 3;

const SELECTIVITY = 12;

let bestSquare = 0;

/** A move's exact score if that is above `floor`, and otherwise anything that is not. Closes in from a guess. */
function solveMove(codes: usize, own: u64, opponent: u64, square: i32, guess: i32, floor: i32): i32 {
  const flips = Board.flips(own, opponent, square);
  const child = Codes.play(codes, square, flips);
  let lower = -SQUARES;
  let upper = SQUARES;
  let score = guess;
  while (lower < upper && upper > floor) {
    const goal = min(upper, max(score, max(lower, floor) + 1));
    score = -solve(child, opponent ^ flips, own | flips | Bits.of(square), -goal, FULL_WIDTH);
    if (score >= goal) lower = score;
    else upper = score;
  }
  return upper;
}

function estimateBest(codes: usize, own: u64, opponent: u64, depth: i32): i32 {
  let score = 0;
  for (let plies = 2 - (depth & 1); plies <= depth; plies += 2) {
    score = estimate(codes, own, opponent, plies, -INFINITE, INFINITE, SELECTIVITY);
  }
  bestSquare = load<u8>(pvAt(depth), 1);
  return score;
}

export function solveBest(codes: usize, own: u64, opponent: u64, moves: u64): i32 {
  // Starting with a likely best move lets the others be refuted cheaply.
  let guess = estimateBest(codes, own, opponent, 2) / DISC;
  let best = -SQUARES - 1;
  for (let square = bestSquare; moves; square = Bits.first(moves)) {
    moves ^= Bits.of(square);
    const score = solveMove(codes, own, opponent, square, guess, best);
    guess = -SQUARES;
    if (score <= best) continue;
    best = score;
    bestSquare = square;
  }
  return best * DISC;
}

function randomSquare(moves: u64): i32 {
  for (let skipped = randomBelow(Bits.count(moves)); skipped > 0; skipped--) moves &= moves - 1;
  return Bits.first(moves);
}

/** Plays one game, searching `depth` plies and exactly from `exactEmpties` on, and records it. */
export function playGame(record: usize, number: i32, depth: i32, exactEmpties: i32): void {
  setSearchNumber(number, number);
  clearHistory();
  memory.fill(record, 0, RECORD_BYTES);
  const openingPlies = 1 + randomBelow(MAX_OPENING_PLIES);
  let own = START_OWN;
  let opponent = START_OPPONENT;
  for (let ply = 0; ply < PLIES; ply++) {
    if (!Board.moves(own, opponent)) {
      const stuck = own;
      own = opponent;
      opponent = stuck;
    }
    const moves = Board.moves(own, opponent);
    if (!moves) return;

    let square = randomSquare(moves);
    if (ply < openingPlies) {
      GameRecord.write(record, ply, square | RANDOM, 0);
    } else {
      const codes = Codes.read(workspace + CODES, own, opponent);
      const score =
        PLIES - ply <= exactEmpties
          ? solveBest(codes, own, opponent, moves)
          : estimateBest(codes, own, opponent, depth);
      if (randomBelow(100) >= (score > 0 ? LEADER_RANDOM_PERCENT : TRAILER_RANDOM_PERCENT))
        square = bestSquare;
      GameRecord.write(record, ply, square | SCORED | (square === bestSquare ? 0 : RANDOM), score);
    }
    const flips = Board.flips(own, opponent, square);
    const mover = own | flips | Bits.of(square);
    own = opponent ^ flips;
    opponent = mover;
  }
}
