import { Bits } from './bitboard';
import { mostPromising, probe } from './position';
import { nodeCount } from './search';
import { across, board, cols } from './shape';

// Narrows the scores of the moves of one position by asking yes-or-no questions. All that it has found
// is in LOWER and UPPER, so after the host has stopped it, a second call takes up the work again.

/** The bounds on each column's score, a byte each, for the host to read. */
export const LOWER = memory.data(32);
export const UPPER = memory.data(32);
/** The length of the line that `findLine` found, then its columns. */
export const LINE = memory.data(65);

let mine: u64 = 0;
let theirs: u64 = 0;
let moves: u64 = 0;
let nodesAtStart: f64 = 0;
let cheapNodes: f64 = 0;

/** Bit i of `movers` is set if the column's disc i, from the bottom, is the mover's. */
export function setColumn(col: i32, height: i32, movers: u32): void {
  const shift = across * col;
  const others = (((<u64>1) << height) - 1) ^ movers;
  mine = (mine & ~Bits.column(col)) | ((<u64>movers) << shift);
  theirs = (theirs & ~Bits.column(col)) | (others << shift);
}

/** Call once the columns are set. */
export function begin(lower: i32, upper: i32): void {
  moves = Bits.playable(mine | theirs);
  for (let col = 0; col < cols; col++) {
    store<i8>(col, lower, LOWER);
    store<i8>(col, upper, UPPER);
  }
  nodesAtStart = nodeCount();
  // A full search tends to double with every five cells in three, and this is a small part of one.
  cheapNodes = <f64>(1 << max(0, (min(<i32>popcnt(board ^ mine ^ theirs), 36) * 3) / 5 - 6));
}

export function nodesSinceBegin(): f64 {
  return nodeCount() - nodesAtStart;
}

/**
 * Makes the score of one best move exact, and returns its column. `isTight` says that the
 * upper bound is that score.
 */
export function scoreBestMove(isTight: bool): i32 {
  while (true) {
    const best = highest(LOWER);
    const lower = bound(LOWER, best);
    const upper = bound(UPPER, highest(UPPER));
    if (lower === upper) return best;
    const goal = isTight ? upper : nextGoal(lower, upper);
    let untried: u64 = 0;
    for (let col = 0; col < cols; col++) if (bound(UPPER, col) >= goal) untried |= moves & Bits.column(col);
    while (untried) {
      const move = mostPromising(mine, theirs, untried, goal);
      untried = reaches(Bits.columnOf(move), goal) ? 0 : untried ^ move;
    }
  }
}

/** Settles which moves reach the best score. */
export function scoreTies(score: i32): void {
  for (let col = 0; col < cols; col++) if (isOpen(col)) reaches(col, score);
}

/** Makes the `count` best moves exact. They take turns, so that a search cut short knows something about each. */
export function scoreTopMoves(count: i32): void {
  for (let isUnsettled = true; isUnsettled; ) {
    isUnsettled = false;
    for (let col = 0; col < cols; col++) {
      const lower = bound(LOWER, col);
      const upper = bound(UPPER, col);
      if (lower === upper || !isOpen(col) || countAtLeast(upper) >= count) continue;
      isUnsettled = true;
      reaches(col, nextGoal(lower, upper));
    }
  }
}

/** Perfect play after a move whose score is exact, up to the end of the game, which is `plies` away. */
export function findLine(col: i32, plies: i32): void {
  let score = bound(LOWER, col);
  let move = moves & Bits.column(col);
  let mover = mine;
  let other = theirs;
  for (let length = 1; ; length++) {
    store<u8>(length, Bits.columnOf(move), LINE);
    store<u8>(LINE, length);
    if (length === plies) return;
    const played = mover | move;
    mover = other;
    other = played;
    score = -score;
    for (let untried = Bits.playable(mover | other); ; untried ^= move) {
      move = mostPromising(mover, other, untried, score);
      if (move === untried || probe(mover, other, move, score) >= score) break;
    }
  }
}

function isOpen(col: i32): bool {
  return (moves & Bits.column(col)) !== 0;
}

function bound(bounds: usize, col: i32): i32 {
  return load<i8>(bounds + col);
}

/** How many moves are proven to reach this score. */
function countAtLeast(score: i32): i32 {
  let count = 0;
  for (let col = 0; col < cols; col++) if (isOpen(col) && bound(LOWER, col) >= score) count++;
  return count;
}

function highest(bounds: usize): i32 {
  let best = Bits.columnOf(moves);
  for (let col = best + 1; col < cols; col++) {
    if (isOpen(col) && bound(bounds, col) > bound(bounds, best)) best = col;
  }
  return best;
}

function reaches(col: i32, goal: i32): bool {
  if (bound(LOWER, col) < goal && bound(UPPER, col) >= goal) {
    const found = probe(mine, theirs, moves & Bits.column(col), goal);
    store<i8>((found >= goal ? LOWER : UPPER) + col, found);
  }
  return bound(LOWER, col) >= goal;
}

/**
 * A goal far from zero makes a shallow search, so quick wins and losses are ruled out first, for
 * as long as that is cheap. After that the questions are who wins, and then how fast.
 */
function nextGoal(lower: i32, upper: i32): i32 {
  if (nodesSinceBegin() >= cheapNodes) return lower >= 0 ? lower + 1 : min(upper, 1);
  return upper >= -lower ? upper : lower + 1;
}
