import { Board, empties, ply, setStones, takeBack } from './board';
import { Clock } from './clock';
import { Line } from './lines';
import { MOVE_BYTES, Moves, moveStack } from './moves';
import { FIVE, forgetPatterns } from './patterns';
import { findLongLines } from './potential';
import { CELLS, NO_CELL, rows, setRules } from './rules';
import { forgetShapes, weights } from './shapes';
import { forgetEntries } from './table';

export { play } from './board';
export { nodeCount } from './clock';
export { reaches } from './prover';
export { expectedMove, valueOfMove } from './search';
export { placeTable } from './table';

const stones = memory.data(CELLS);

export function stonesAddress(): usize {
  return stones;
}

export function weightsAddress(): usize {
  return weights;
}

export function movesAddress(): usize {
  return moveStack;
}

/** Call it after writing the weights. */
export function useRules(height: i32, width: i32, length: i32, isExact: bool, isMisere: bool): void {
  setRules(height, width, length, isExact, isMisere);
  forgetPatterns();
  forgetShapes();
}

/** Call it after writing the stones. */
export function beginTask(): void {
  setStones(stones);
  findLongLines();
  forgetEntries();
  Clock.reset();
}

export function endsGame(cell: i32): bool {
  return empties === 1 || Board.level(cell, Board.turn()) === FIVE;
}

/** For the trainer. */
export function shapeOf(cell: i32, side: i32): i32 {
  return Board.shape(cell, side);
}

export function returnToRoot(): void {
  while (ply > 0) takeBack();
}

/** Lists every legal move, unsorted, and returns how many there are. */
export function listAllMoves(): i32 {
  let end = moveStack;
  for (let row = 0; row < rows; row++) end = Moves.add(end, row, Line.empty(row), NO_CELL);
  return <i32>(end - moveStack) / MOVE_BYTES;
}
