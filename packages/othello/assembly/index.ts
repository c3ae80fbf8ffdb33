// The kernel's exports. The host writes a board to `board()`, laid out as in any-size/board.ts, and asks about it.
// Squares cross this boundary as row * 16 + column, and scores in discs.

import * as anySize from './any-size/board';
import { DISC as ANY_SIZE_DISC } from './any-size/evaluation';
import { keyOf, needsOwnSolver, search } from './any-size/search';
import { bitboardOf, squareOfBit } from './any-size/to-bitboard';
import { prepareBitboards, setBitboardSize } from './bitboard';
import { solve } from './endgame';
import { DISC, prepareEvaluation } from './evaluation';
import { prepareLastMoves } from './last-moves';
import { estimate } from './midgame';
import { joinThreads } from './parallel';
import { Codes } from './patterns';
import { prepareProbCut } from './probcut';
import { clearPv, pvAt } from './pv';
import { Entry, NO_HINT, placeTables, proofs, Table } from './table';
import { mergePlainLines, prepareWeights, unpackWeights } from './weights';
import { BOARDS, CODES, setWorkspace, workspace } from './workspace';

export { nodeCount, resetClock } from './clock';
export { clearHistory } from './history';
export { isOvertaken, leavePath } from './parallel';
export { clearTables, setSearchNumber } from './table';

const MOVES = memory.data(<i32>anySize.SET_BYTES, 16);
/** With room for the largest file that tools/weights-file.ts writes. */
export const WEIGHTS_FILE = memory.data(1_130_000, 8);

export function board(): usize {
  return workspace + BOARDS;
}

function opponentSet(): usize {
  return board() + anySize.SET_BYTES;
}

/** Call once, with the weights in WEIGHTS_FILE. The tables take the top of the memory. */
export function prepare(tableMb: usize): void {
  prepareBitboards();
  prepareLastMoves();
  prepareEvaluation();
  prepareProbCut();
  prepareWeights();
  unpackWeights(WEIGHTS_FILE);
  mergePlainLines();
  placeTables(((<usize>memory.size()) << 16) - (tableMb << 20), tableMb << 20);
}

/** For kernels that share their memory. Each thread but the first finds its workspace at `start`. */
export function setThread(index: i32, count: i32, start: usize): void {
  joinThreads(index, count);
  if (index > 0) setWorkspace(start);
}

export function countEmpties(): i32 {
  return anySize.countEmpties(board());
}

export function setSize(size: i32): void {
  anySize.setSize(size);
  setBitboardSize(size);
}

function isStandard(): bool {
  return anySize.size === 8;
}

/** The address of the set of legal squares. */
export function findMoves(): usize {
  anySize.findMoves(MOVES, board(), opponentSet());
  return MOVES;
}

/** The address of the board after a legal move, or after a pass if the square is negative. */
export function play(square: i32): usize {
  return square < 0 ? anySize.pass(board()) : anySize.play(board(), square);
}

/** How many of the units of `estimateScore` make a disc. */
export function unitsPerDisc(): i32 {
  return isStandard() ? DISC : ANY_SIZE_DISC;
}

/** The value `depth` plies on if it is inside the window, and otherwise a bound. */
export function estimateScore(depth: i32, alpha: i32, beta: i32, selectivity: i32): i32 {
  clearPv(depth);
  if (!isStandard()) return search(board(), anySize.countEmpties(board()), depth, alpha, beta);
  const own = bitboardOf(board());
  const opponent = bitboardOf(opponentSet());
  return estimate(
    Codes.read(workspace + CODES, own, opponent),
    own,
    opponent,
    depth,
    alpha,
    beta,
    selectivity,
  );
}

/** A square of the line that `estimateScore` just found at this depth; negative past its end. */
export function estimatedSquare(depth: i32, index: i32): i32 {
  const line = pvAt(depth);
  if (index >= <i32>load<u8>(line)) return NO_HINT;
  const square = <i32>load<u8>(line + 1 + index);
  return isStandard() ? squareOfBit(square) : square;
}

/** A bound on the final disc difference: a lower one if it is above `alpha`, otherwise an upper one. */
export function boundScore(alpha: i32, selectivity: i32): i32 {
  if (!isStandard()) {
    const empties = anySize.countEmpties(board());
    return (
      search(board(), empties, empties, alpha * ANY_SIZE_DISC, alpha * ANY_SIZE_DISC + 1) / ANY_SIZE_DISC
    );
  }
  const own = bitboardOf(board());
  const opponent = bitboardOf(opponentSet());
  return solve(Codes.read(workspace + CODES, own, opponent), own, opponent, alpha, selectivity);
}

/** The move that last served `boundScore` here, if the tables still have it; otherwise negative. */
export function provenSquare(): i32 {
  const isBitboard = isStandard() || !needsOwnSolver(anySize.countEmpties(board()));
  const own = isBitboard ? bitboardOf(board()) : keyOf(board());
  const opponent = isBitboard ? bitboardOf(opponentSet()) : keyOf(opponentSet());
  let entry = Table.find(proofs.bucket(own, opponent), own, opponent);
  if (!entry) entry = Table.find(Table.smallBucket(own, opponent), own, opponent);
  const square = Entry.move(entry);
  return square !== NO_HINT && isBitboard ? squareOfBit(square) : square;
}
