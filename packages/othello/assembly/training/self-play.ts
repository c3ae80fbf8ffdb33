// Games depend only on the weights and the seed: every score is a plain minimax value, and of equal moves the
// lowest square is played. So a change to move ordering or to the tables cannot change the trained weights.

import { Bits, Board, SQUARES } from '../bitboard';
import { solve } from '../endgame';
import { DISC, INFINITE } from '../evaluation';
import { estimate } from '../midgame';
import { CODES_STACK_BYTES, Codes } from '../patterns';
import { beginSearch, NO_RISK } from '../table';
import { randomBelow } from './random';
import { GameRecord, PLIES, RANDOM, RECORD_BYTES, SCORED, START_FOE, START_OWN } from './record';

const MOST_OPENING_PLIES = 12;
// Random moves show the evaluation the bad positions that a search meets. They mostly fall to the side that
// leads, which keeps games close.
const LEADER_RANDOM_PERCENT = 14;
const TRAILER_RANDOM_PERCENT = 3;

let bestSquare = 0;

const CODES = memory.data(CODES_STACK_BYTES, 16);

/** A move's value if that is above `floor`, and otherwise anything that is not. */
function estimateMove(own: u64, foe: u64, square: i32, depth: i32, floor: i32): i32 {
  const flips = Board.flips(own, foe, square);
  const child = Codes.play(CODES, square, flips);
  return -estimate(child, foe ^ flips, own | flips | Bits.of(square), depth - 1, -INFINITE, -floor, NO_RISK);
}

/** The same, to the end of the game, closing in on the score from a guess. */
function solveMove(own: u64, foe: u64, square: i32, guess: i32, floor: i32): i32 {
  const flips = Board.flips(own, foe, square);
  const child = Codes.play(CODES, square, flips);
  let lower = -SQUARES;
  let upper = SQUARES;
  let score = guess / DISC;
  while (lower < upper && upper * DISC > floor) {
    const goal = min(upper, max(score, max(lower, floor >> 7) + 1));
    score = -solve(child, foe ^ flips, own | flips | Bits.of(square), -goal, NO_RISK);
    if (score >= goal) lower = score;
    else upper = score;
  }
  return upper * DISC;
}

function searchBest(own: u64, foe: u64, moves: u64, depth: i32, exact: bool): i32 {
  Codes.read(CODES, own, foe);
  // Starting with a likely best move lets the others be refuted cheaply.
  let guess = -INFINITE;
  bestSquare = Bits.first(moves);
  for (let rest = exact || depth > 1 ? moves : 0; rest; rest &= rest - 1) {
    const score = estimateMove(own, foe, Bits.first(rest), depth > 3 ? 2 : 1, guess);
    if (score > guess) bestSquare = Bits.first(rest);
    guess = max(guess, score);
  }

  let best = -INFINITE;
  for (let square = bestSquare; moves; square = Bits.first(moves)) {
    moves ^= Bits.of(square);
    const floor = square < bestSquare ? best - 1 : best;
    const score = exact
      ? solveMove(own, foe, square, guess, floor)
      : estimateMove(own, foe, square, depth, floor);
    if (score <= floor) continue;
    best = score;
    bestSquare = square;
    guess = -INFINITE;
  }
  return best;
}

function randomSquare(moves: u64): i32 {
  for (let skipped = randomBelow(Bits.count(moves)); skipped > 0; skipped--) moves &= moves - 1;
  return Bits.first(moves);
}

/** Plays one game, searching `depth` plies and exactly from `exactEmpties` on, and records it. */
export function playGame(record: usize, depth: i32, exactEmpties: i32): void {
  beginSearch();
  memory.fill(record, 0, RECORD_BYTES);
  const openingPlies = 1 + randomBelow(MOST_OPENING_PLIES);
  let own = START_OWN;
  let foe = START_FOE;
  for (let ply = 0; ply < PLIES; ply++) {
    if (!Board.moves(own, foe)) {
      const stuck = own;
      own = foe;
      foe = stuck;
    }
    const moves = Board.moves(own, foe);
    if (!moves) return;

    let square = randomSquare(moves);
    if (ply < openingPlies) {
      GameRecord.write(record, ply, square | RANDOM, 0);
    } else {
      const score = searchBest(own, foe, moves, depth, PLIES - ply <= exactEmpties);
      if (randomBelow(100) >= (score > 0 ? LEADER_RANDOM_PERCENT : TRAILER_RANDOM_PERCENT))
        square = bestSquare;
      GameRecord.write(record, ply, square | SCORED | (square === bestSquare ? 0 : RANDOM), score);
    }
    const flips = Board.flips(own, foe, square);
    const mover = own | flips | Bits.of(square);
    own = foe ^ flips;
    foe = mover;
  }
}
