// The kernel's entry. The host writes a board at `rowsAddress` and pieces at QUEUE, and then calls a search.

import { searchBeam } from './beam';
import { Field } from './field';
import { Line, MOVES } from './line';
import { listGameMoves } from './moves';
import { searchPerfectClear } from './perfect-clear';
import { countSequences } from './perft';

export { nodeCount } from './beam';
export { ATTACKS, prepareEvaluation, WEIGHTS } from './evaluation';
export { MOVES, QUEUE } from './line';
export { SHAPES } from './shapes';

function start(): Field {
  const field = Line.field(0);
  field.enclose();
  return field;
}

export function rowsAddress(): usize {
  return Line.field(0).address(0);
}

/** Returns how many it left in MOVES. */
export function placements(type: i32): i32 {
  return <i32>(listGameMoves(start(), type, MOVES) - MOVES) >> 2;
}

export function perft(length: i32): f64 {
  start();
  return length === 0 ? 1 : <f64>countSequences(0, length);
}

export function perfectClear(length: i32, canHold: bool, mostRows: i32, nodes: f64): i32 {
  start();
  return searchPerfectClear(length, canHold, mostRows, nodes);
}

/** Sets what `choose` needs to know beside the board and the queue. */
export function setGame(spare: u8, combo: u8, backToBack: bool, pending: i32): void {
  const field = Line.field(0);
  field.spare = spare;
  field.combo = combo;
  field.backToBack = backToBack;
  field.pending = pending;
}

export function choose(choices: i32, length: i32, budget: i32): i32 {
  start();
  return searchBeam(choices, length, budget);
}
