// Answers one question with certainty: can the attacker force a win that ends the game within so many plies?
// A table entry's lower field is the most plies known not to suffice, and its upper field the fewest known to.

import { Board, countAtLeast, empties, hash, play, ply, takeBack } from './board';
import { Clock } from './clock';
import { earliestStranding, Fouls } from './fouls';
import { favourPatterns } from './heuristic';
import { listDefences, listMoves, listSafeMoves, MOVE_BYTES, Moves, moveStack } from './moves';
import { FOUR, weakestLacking } from './patterns';
import { cellWeight, HALF, WHOLE, weighWindows } from './potential';
import { connect, misere, NO_CELL, renju, WHITE } from './rules';
import { Entry, Table } from './table';
import { Tactics, UNSETTLED, WIN } from './tactics';

const NEVER = <i32>i16.MAX_VALUE;
const ATTACKER_KEY: u64 = 0xd6e8feb86659fd93;
/** With lines this long and a potential this low, a defender does better to block than to make threats. */
const LONG_LINE = 5;
const NEARLY_SAFE = 3 * WHOLE;
const URGE_PER_WHOLE = 1 << 16;

let attacker = 0;

/** Whether a move's true value is at least `value`. */
export function reaches(cell: i32, value: i32): bool {
  const ending = Tactics.ending(cell);
  if (ending !== UNSETTLED) return ending >= value;
  const mustWin = value > 0;
  attacker = mustWin ? Board.turn() : Board.turn() ^ 1;
  play(cell);
  const isWon = winsWithin((mustWin ? WIN - value : WIN + value - 1) - ply, moveStack);
  takeBack();
  return isWon === mustWin;
}

function winsWithin(plies: i32, list: usize): bool {
  Clock.tick();
  const attacks = Board.turn() === attacker;
  const settled = Tactics.settle();
  if (settled !== UNSETTLED) return (attacks ? settled : -settled) >= Tactics.winIn(plies);

  // The game ends on a move of the side that makes the line.
  const makerMoves = attacks !== misere;
  plies = min(plies, empties);
  if ((plies & 1) !== i32(makerMoves)) plies--;
  if (plies < 2) return false;

  const block = Tactics.forcedBlock();
  if (block !== NO_CELL) return winsAfter(block, plies, list);
  // In renju White also wins by leaving Black no legal move, which takes no line.
  const blackDefends = renju && attacker === WHITE;
  const needsLine = !blackDefends || ply + plies < earliestStranding;
  if (needsLine && isTooSoon(plies, makerMoves)) return false;

  const key = hash ^ (ATTACKER_KEY << attacker);
  const entry = Table.find(key);
  const tooFew = entry ? Entry.lower(entry) : 0;
  const enough = entry ? Entry.upper(entry) : NEVER;
  if (plies <= tooFew || plies >= enough) return plies >= enough;

  const safe = makerMoves || misere ? HALF : WHOLE;
  const limit = attacks || misere || connect < LONG_LINE ? safe : NEARLY_SAFE;
  const potential = weighWindows(attacker ^ i32(misere), (plies + 1) >> 1, limit);
  // A blocker who has fouls may be barred from the weightiest cell.
  const isSafe = blackDefends ? potential === 0 : safe > potential;
  if (needsLine && isSafe) return false;

  let best = entry ? Entry.move(entry) : NO_CELL;
  const end = listRelevantMoves(list, plies);
  favourPatterns(list, end);
  Moves.putFirst(list, end, best);
  if (potential < limit) favourWeightyCells(list, end);
  let isWon = !attacks;
  for (let item = list; item < end && isWon !== attacks; item += MOVE_BYTES) {
    const cell = Moves.next(item, end);
    if (Fouls.bars(cell)) continue;
    isWon = winsAfter(cell, plies, end);
    if (isWon === attacks) best = cell;
  }
  Table.save(key, isWon ? tooFew : plies, isWon ? plies : enough, best, plies);
  return isWon;
}

function winsAfter(cell: i32, plies: i32, list: usize): bool {
  play(cell);
  const isWon = winsWithin(plies - 1, list);
  takeBack();
  return isWon;
}

/** Whether counting cells shows that no line can be forced in time. */
function isTooSoon(plies: i32, makerMoves: bool): bool {
  const moves = (plies + 1) >> 1;
  if (misere) return empties - countAtLeast(attacker ^ 1, weakestLacking(moves - 1)) >= plies;
  if (renju && moves === 2) return countAtLeast(attacker, FOUR) === 0;
  // Two moves win only by way of an open four, and one of the mover's would have been settled.
  return moves < 2 || (moves === 2 && (makerMoves || !Tactics.isThreatened()));
}

function favourWeightyCells(list: usize, end: usize): void {
  for (let item = list; item < end; item += MOVE_BYTES) {
    Moves.promote(item, cellWeight(Moves.cell(item)) / (WHOLE / URGE_PER_WHOLE));
  }
}

/** A cell matters only if it is in a window that its side has the moves left to fill. */
function listRelevantMoves(list: usize, plies: i32): usize {
  if (misere) return listSafeMoves(list);
  // With fewer plies left, a move that ignores the threat may still last long enough.
  if (Tactics.isThreatened() && (plies >= 4 || Board.turn() === attacker)) return listDefences(list);
  return listMoves(list, weakestLacking((plies - 1) >> 1), weakestLacking((plies - 2) >> 1));
}
