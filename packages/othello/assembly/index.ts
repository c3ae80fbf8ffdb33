// The kernel's exports. The host writes a board to BOARD, laid out as in any-size/board.ts, and asks about it.
// Squares cross this boundary as row * 16 + column, and scores in discs.

import * as anySize from './any-size/board';
import { DISC as ANY_SIZE_DISC } from './any-size/evaluation';
import { keyOf, needsOwnSolver, search } from './any-size/search';
import { bitboardOf, squareOfBit } from './any-size/to-bitboard';
import { prepareBitboards, setBitboardSize } from './bitboard';
import { solve } from './endgame';
import { DISC, prepareEvaluation } from './evaluation';
import { prepareLastMoves } from './last-moves';
import { clearLine, lineAt } from './line';
import { estimate } from './midgame';
import { CODES_STACK_BYTES, Codes } from './patterns';
import { Entry, NO_HINT, placeTables, proofs, smallProofs, Table } from './table';
import { unpackWeights } from './weights';

export { nodeCount, resetClock } from './clock';
export { beginSearch, clearTables } from './table';

/** With room after it for the boards along any line of play, with a pass before every move. */
export const BOARD = memory.data((2 * anySize.MOST_SQUARES + 2) * <i32>anySize.BOARD_BYTES, 16);
const FOE = BOARD + anySize.SET_BYTES;
const MOVES = memory.data(<i32>anySize.SET_BYTES, 16);
const CODES = memory.data(CODES_STACK_BYTES, 16);
export const WEIGHTS_FILE = memory.data(1 << 20, 8);

/** Call once, with the weights in WEIGHTS_FILE. The tables take the top of the memory. */
export function prepare(tableMb: usize): void {
  prepareBitboards();
  prepareLastMoves();
  prepareEvaluation();
  unpackWeights(WEIGHTS_FILE);
  placeTables(((<usize>memory.size()) << 16) - (tableMb << 20), tableMb << 20);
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
  anySize.findMoves(MOVES, BOARD, FOE);
  return MOVES;
}

/** The address of the board after a legal move, or after a pass if the square is negative. */
export function play(square: i32): usize {
  return square < 0 ? anySize.pass(BOARD) : anySize.play(BOARD, square);
}

/** How many of the units of `estimateScore` make a disc. */
export function unitsPerDisc(): i32 {
  return isStandard() ? DISC : ANY_SIZE_DISC;
}

/** The value `depth` plies on if it is inside the window, and otherwise a bound. */
export function estimateScore(depth: i32, alpha: i32, beta: i32, caution: i32): i32 {
  clearLine(depth);
  if (!isStandard()) return search(BOARD, anySize.countEmpties(BOARD), depth, alpha, beta);
  const own = bitboardOf(BOARD);
  const foe = bitboardOf(FOE);
  return estimate(Codes.read(CODES, own, foe), own, foe, depth, alpha, beta, caution);
}

/** A square of the line that `estimateScore` just found at this depth; negative past its end. */
export function estimatedSquare(depth: i32, index: i32): i32 {
  const line = lineAt(depth);
  if (index >= <i32>load<u8>(line)) return NO_HINT;
  const square = <i32>load<u8>(line + 1 + index);
  return isStandard() ? squareOfBit(square) : square;
}

/** A bound on the final disc difference: a lower one if it is above `alpha`, otherwise an upper one. */
export function boundScore(alpha: i32, caution: i32): i32 {
  if (!isStandard()) {
    const empties = anySize.countEmpties(BOARD);
    return search(BOARD, empties, empties, alpha * ANY_SIZE_DISC, alpha * ANY_SIZE_DISC + 1) / ANY_SIZE_DISC;
  }
  const own = bitboardOf(BOARD);
  const foe = bitboardOf(FOE);
  return solve(Codes.read(CODES, own, foe), own, foe, alpha, caution);
}

/** The move that last served `boundScore` here, if the tables still have it; otherwise negative. */
export function provenSquare(): i32 {
  const isBitboard = isStandard() || !needsOwnSolver(anySize.countEmpties(BOARD));
  const own = isBitboard ? bitboardOf(BOARD) : keyOf(BOARD);
  const foe = isBitboard ? bitboardOf(FOE) : keyOf(FOE);
  let entry = Table.find(proofs.bucket(own, foe), own, foe);
  if (!entry) entry = Table.find(smallProofs.bucket(own, foe), own, foe);
  const square = entry ? Entry.move(entry) : NO_HINT;
  return square !== NO_HINT && isBitboard ? squareOfBit(square) : square;
}
