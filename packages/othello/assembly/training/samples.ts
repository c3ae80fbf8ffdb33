// A sample is a position and the score that the evaluation should give it.

import { Bits, Board } from '../bitboard';
import { DISC } from '../evaluation';
import { randomBelow } from './random';
import { GameRecord, PLIES, RANDOM, SCORED, SQUARE_BITS, START_FOE, START_OWN } from './record';

export const SAMPLE_BYTES = 24;
/** Closer to the end than this, the engine solves rather than evaluates. */
const FEWEST_EMPTIES = 3;

/** For each ply of one game: its two sets of discs, and whether its mover also made the move before. */
const REPLAY = memory.data(PLIES * SAMPLE_BYTES, 8);

function replay(record: usize): i32 {
  let own = START_OWN;
  let foe = START_FOE;
  let ply = 0;
  for (; ply < PLIES && GameRecord.move(record, ply); ply++) {
    const square = GameRecord.move(record, ply) & SQUARE_BITS;
    const afterPass = !Board.flips(own, foe, square);
    const mover = afterPass ? foe : own;
    const other = afterPass ? own : foe;
    store<u64>(REPLAY + ply * SAMPLE_BYTES, mover);
    store<u64>(REPLAY + ply * SAMPLE_BYTES, other, 8);
    store<bool>(REPLAY + ply * SAMPLE_BYTES, afterPass, 16);
    const flips = Board.flips(mover, other, square);
    own = other ^ flips;
    foe = mover | flips | Bits.of(square);
  }
  return ply;
}

/**
 * Writes a game's samples from `end` on, and returns their new end. A position's target mixes its own search
 * score with the next position's target, which has the share `hindsight`: the return of TD(lambda).
 */
export function addSamples(end: usize, record: usize, hindsight: f32): usize {
  const plies = replay(record);
  let later: f32 = 0;
  for (let ply = plies - 1; ply >= 0 && GameRecord.move(record, ply) & SCORED; ply--) {
    const position = REPLAY + ply * SAMPLE_BYTES;
    let target = <f32>GameRecord.score(record, ply) / <f32>DISC;
    if (ply < plies - 1 && !(GameRecord.move(record, ply) & RANDOM)) target += hindsight * (later - target);
    later = load<bool>(position, 16) ? target : -target;
    if (PLIES - ply < FEWEST_EMPTIES) continue;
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
