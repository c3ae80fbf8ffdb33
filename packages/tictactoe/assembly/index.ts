import { Board, empties, ply, setStones, takeBack } from './board';
import { Clock } from './clock';
import { resetEvaluation, useNetwork } from './evaluation';
import { Fouls, findEarliestStranding } from './fouls';
import { winByFours } from './fours';
import { Line } from './lines';
import { MOVE_BYTES, Moves, moveStack } from './moves';
import { embedding } from './network/embedding';
import { heads } from './network/head';
import { rankMoves } from './ordering';
import { FIVE, forgetPatterns } from './patterns';
import { findLongLines } from './potential';
import { CELLS, ROW_CELLS, renju, rows, setRules } from './rules';
import { rankShapes } from './shapes';
import { ageEntries, forgetEntries } from './table';
import { Tactics, UNSETTLED } from './tactics';

export { play } from './board';
export { nodeCount } from './clock';
export { reaches } from './prover';
export { expectedMove, testMove, valueOfMove, valueOfPosition } from './search';
export { forgetEntries, placeTable } from './table';

const stones = memory.data(CELLS);

export function stonesAddress(): usize {
  return stones;
}

export function embeddingAddress(): usize {
  return embedding;
}

export function headsAddress(): usize {
  return heads;
}

export function movesAddress(): usize {
  return moveStack;
}

/** The network's weights must be written before a task that uses them. */
export function useRules(
  height: i32,
  width: i32,
  length: i32,
  isExact: bool,
  isMisere: bool,
  isRenju: bool,
  hasNetwork: bool,
): void {
  setRules(height, width, length, isExact, isMisere, isRenju);
  useNetwork(hasNetwork);
  forgetPatterns();
  rankShapes();
  forgetEntries();
}

/** Call it after writing the stones. */
export function beginTask(turn: i32): void {
  setStones(stones, turn);
  findLongLines();
  if (renju) findEarliestStranding();
  resetEvaluation();
  ageEntries();
  Clock.reset();
}

export function endsGame(cell: i32): bool {
  return empties === 1 || Tactics.ending(cell) !== UNSETTLED;
}

/** For the trainer: whether the search would stop here to evaluate, having found no four to block and no chain to win by. */
export function isQuiet(): bool {
  return Tactics.settle() === UNSETTLED && !Board.count(Board.turn() ^ 1, FIVE) && !winByFours(moveStack);
}

export function returnToRoot(): void {
  while (ply > 0) takeBack();
}

/** Lists every legal move, unsorted, and returns how many there are. */
export function listAllMoves(): i32 {
  let end = moveStack;
  for (let row = 0; row < rows; row++) {
    for (let columns = Line.empty(row); columns; columns &= columns - 1) {
      if (!Fouls.bars(row * ROW_CELLS + <i32>ctz(columns))) end = Moves.add(end, row, columns & -columns);
    }
  }
  rankMoves(moveStack, end);
  return <i32>(end - moveStack) / MOVE_BYTES;
}
