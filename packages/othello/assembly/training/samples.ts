// A sample is a position and the score that the evaluation should give it.

import { Bits, Board } from '../bitboard';
import { DISC } from '../evaluation';
import { randomBelow } from './random';
import { GameRecord, PLIES, RANDOM, SCORED, SQUARE_BITS, START_OPPONENT, START_OWN } from './record';

export const SAMPLE_BYTES = 24;
/** Closer to the end than this, the engine solves rather than evaluates. */
const MIN_EMPTIES = 3;

/** For each ply of one game: its two sets of discs, and whether its mover also made the move before. */
export const REPLAY = memory.data(PLIES * SAMPLE_BYTES, 8);

/** Fills REPLAY, and returns the number of plies. */
export function replay(record: usize): i32 {
  let own = START_OWN;
  let opponent = START_OPPONENT;
  let ply = 0;
  for (; ply < PLIES && GameRecord.move(record, ply); ply++) {
    const square = GameRecord.move(record, ply) & SQUARE_BITS;
    const afterPass = !Board.flips(own, opponent, square);
    const mover = afterPass ? opponent : own;
    const other = afterPass ? own : opponent;
    store<u64>(REPLAY + ply * SAMPLE_BYTES, mover);
    store<u64>(REPLAY + ply * SAMPLE_BYTES, other, 8);
    store<bool>(REPLAY + ply * SAMPLE_BYTES, afterPass, 16);
    const flips = Board.flips(mover, other, square);
    own = other ^ flips;
    opponent = mover | flips | Bits.of(square);
  }
  return ply;
}

/**
 * Writes a game's samples from `end` on, and returns their new end. A position's target mixes its own search
 * score with the next position's target, which has the share `lambda`: the return of TD(λ).
 */
export function addSamples(end: usize, record: usize, lambda: f32): usize {
  const plies = replay(record);
  let later: f32 = 0;
  for (let ply = plies - 1; ply >= 0 && GameRecord.move(record, ply) & SCORED; ply--) {
    const position = REPLAY + ply * SAMPLE_BYTES;
    let target = <f32>GameRecord.score(record, ply) / <f32>DISC;
    if (ply < plies - 1 && !(GameRecord.move(record, ply) & RANDOM)) target += lambda * (later - target);
    later = load<bool>(position, 16) ? target : -target;
    if (PLIES - ply < MIN_EMPTIES) continue;
    v128.store(end, v128.load(position));
    store<f32>(end, target, 16);
    end += SAMPLE_BYTES;
  }
  return end;
}

export function shuffleSamples(samples: usize, end: usize): void {
  for (let left = <i32>(end - samples) / SAMPLE_BYTES; left > 1; left--) {
    const last = samples + (left - 1) * SAMPLE_BYTES;
    const other = samples + randomBelow(left) * SAMPLE_BYTES;
    const discs = v128.load(last);
    const target = load<f32>(last, 16);
    v128.store(last, v128.load(other));
    store<f32>(last, load<f32>(other, 16), 16);
    v128.store(other, discs);
    store<f32>(other, target, 16);
  }
}
