// The kernel's entry. The host writes a board at `rowsAddress` and pieces at QUEUE, and then calls a search.

import { searchBeam } from './beam';
import { Field } from './field';
import { Line, MOVES } from './line';
import { listGameMoves } from './moves';
import { searchPerfectClears } from './perfect-clear';
import { countSequences } from './perft';

export { ATTACKS, prepareEvaluation, WEIGHTS } from './evaluation';
export { MOVES, QUEUE } from './line';
export { TREE } from './queue-tree';
export { SHAPES, setRules } from './shapes';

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

export function perft(length: i32, limit: f64): f64 {
  start();
  return length === 0 ? 1 : <f64>countSequences(0, length, <u64>min(limit, 1e18));
}

export function perfectClears(rows: i32, swapsFrom: i32, wantsTilings: bool, limit: f64): f64 {
  start();
  return searchPerfectClears(rows, swapsFrom, wantsTilings, limit);
}

/** Sets what `choose` needs to know beside the board and the queue. */
export function setGame(spare: u8, combo: u8, backToBack: bool, pending: i32): void {
  const field = Line.field(0);
  field.spare = spare;
  field.combo = combo;
  field.backToBack = backToBack;
  field.pending = pending;
}

export function choose(
  choices: i32,
  length: i32,
  knownWidth: i32,
  futures: i32,
  depth: i32,
  futureWidth: i32,
): i32 {
  start();
  return searchBeam(choices, length, knownWidth, futures, depth, futureWidth);
}
