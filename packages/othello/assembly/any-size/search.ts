// Principal variation search for boards other than 8x8. Given a depth of all the empty squares, it is exact.

import { Clock } from '../clock';
import { solveSmall } from '../endgame';
import { FIRST, MoveList } from '../move-list';
import { FULL_WIDTH } from '../probcut';
import { clearPv, extendPv } from '../pv';
import { Entry, estimates, NO_HINT, proofs, salt, Table } from '../table';
import { finalScore, findMoves, MAX_SQUARES, pass, play, SET_BYTES, size } from './board';
import { countMoves, DISC, DISC_BITS, evaluate } from './evaluation';
import { bitboardOf, fitsBitboard } from './to-bitboard';

const INFINITE = (MAX_SQUARES + 1) * DISC;
/** Nearer the end than this, ranking moves and using the table cost more than they save. */
const MIN_EMPTIES_TO_RANK = 5;
/** Nearer the end than this, the number of replies alone ranks moves well enough. */
const MIN_EMPTIES_TO_EVALUATE = 10;
const MIN_EMPTIES_TO_LOOK_AHEAD = 17;
/** On boards that fit it, the bitboard solver takes over here. It is faster, but orders moves less well. */
const MAX_EMPTIES_FOR_BITBOARDS = 13;
const MAX_LOOKAHEAD = 6;
const REPLY_COST = 2 * DISC;

/** For each number of empty squares: the set of moves, then their list. */
const NODE_BYTES = <i32>SET_BYTES + MAX_SQUARES * 4;
const NODES = memory.data((MAX_SQUARES + 1) * NODE_BYTES, 16);

export function needsOwnSolver(empties: i32): bool {
  return !fitsBitboard() || empties > MAX_EMPTIES_FOR_BITBOARDS;
}

/** A set's half of a table key. Such a board does not fit in a key, so each side is hashed to 64 bits. */
export function keyOf(set: usize): u64 {
  let key = <u64>size;
  for (let offset: usize = 0; offset < SET_BYTES; offset += 8) {
    key = (key ^ (key >> 29)) * 0xbf58476d1ce4e5b9;
    key = ((key ^ (key >> 32)) + load<u64>(set + offset)) * 0x94d049bb133111eb;
  }
  return key;
}

function costOf(board: usize, square: i32, empties: i32, depth: i32): i32 {
  Clock.tick();
  const child = play(board, square);
  const replies = REPLY_COST * countMoves(child, child + SET_BYTES);
  if (empties < MIN_EMPTIES_TO_EVALUATE) return replies;
  const looksAhead = depth >= empties && empties >= MIN_EMPTIES_TO_LOOK_AHEAD;
  const lookahead = looksAhead ? min(MAX_LOOKAHEAD, 1 + (empties - MIN_EMPTIES_TO_LOOK_AHEAD) / 2) : 0;
  return replies + (lookahead ? search(child, empties - 1, lookahead, -INFINITE, INFINITE) : evaluate(child));
}

/** Lists the squares of a set just after it, and ranks them unless `depth` is 0. */
function listMoves(moves: usize, board: usize, empties: i32, depth: i32, hint: i32): usize {
  let end = moves + SET_BYTES;
  for (let word = 0; word * 4 < size; word++) {
    for (let squares = load<u64>(moves + word * 8); squares; squares &= squares - 1) {
      const square = word * 64 + <i32>ctz(squares);
      const cost = square === hint ? FIRST : depth ? costOf(board, square, empties, depth) : 0;
      end = MoveList.add(end, square, cost);
    }
  }
  return end;
}

/** As `estimate` in midgame.ts, with no selective cuts. */
export function search(board: usize, empties: i32, depth: i32, alpha: i32, beta: i32): i32 {
  Clock.tick();
  if (!empties) {
    clearPv(depth);
    return finalScore(board) * DISC;
  }
  if (!depth) return evaluate(board);
  const isNullWindow = beta - alpha === 1;
  const isExact = depth >= empties;
  if (isExact && isNullWindow && !needsOwnSolver(empties)) {
    return solveSmall(bitboardOf(board), bitboardOf(board + SET_BYTES), alpha >> DISC_BITS) * DISC;
  }
  const moves = NODES + empties * NODE_BYTES;
  if (!findMoves(moves, board, board + SET_BYTES)) {
    if (countMoves(board + SET_BYTES, board)) return -search(pass(board), empties, depth, -beta, -alpha);
    clearPv(depth);
    return finalScore(board) * DISC;
  }

  const isCostly = depth > 1 && empties >= MIN_EMPTIES_TO_RANK;
  const draft = Entry.draftOf(min(depth, empties), FULL_WIDTH);
  const own = isCostly ? keyOf(board) : 0;
  const key = isExact ? own : own ^ salt;
  const opponent = isCostly ? keyOf(board + SET_BYTES) : 0;
  const bucket = (isExact ? proofs : estimates).bucket(own, opponent);
  const entry = isCostly ? Table.find(bucket, key, opponent) : 0;
  let hint = NO_HINT;
  if (entry) {
    hint = Entry.move(entry);
    if (isNullWindow && Entry.draft(entry) === draft) {
      if (Entry.lower(entry) >= beta) return Entry.lower(entry);
      if (Entry.upper(entry) <= alpha) return Entry.upper(entry);
    }
  }

  const list = moves + SET_BYTES;
  const end = listMoves(moves, board, empties, isCostly ? depth : 0, hint);
  let best = -INFINITE;
  let bestSquare = NO_HINT;
  for (let next = list; next < end && best < beta; next += 4) {
    const square = MoveList.square(MoveList.take(next, end));
    const child = play(board, square);
    const floor = max(alpha, best);
    const scouts = isNullWindow || (next !== list && depth > 2);
    let score = scouts ? -search(child, empties - 1, depth - 1, -floor - 1, -floor) : 0;
    if (!scouts || (score > floor && score < beta))
      score = -search(child, empties - 1, depth - 1, -beta - 1, -floor);
    if (score <= best) continue;
    best = score;
    bestSquare = square;
    if (score > alpha && !isNullWindow) extendPv(depth, square);
  }
  if (isCostly) Table.save(bucket, key, opponent, Entry.of(draft, alpha, beta, best, bestSquare));
  return best;
}
