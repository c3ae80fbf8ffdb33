// The network for five in a row on a large board: the value of a position, and how likely each move is to be best.

import { Board, ply } from '../board';
import { MOVE_BYTES, Moves } from '../moves';
import { renju } from '../rules';
import { Accumulator, followBoard } from './accumulator';
import { CHANNELS, UNIT } from './embedding';
import { HEAD_BYTES, Head, heads, inputs, policyWeights, runHead, runPolicy } from './head';

/** Values in a unit of log odds. */
const VALUE_UNIT: f32 = 200;
/** A move with this much more priority is twice as likely. */
export const BIT = 256;
const POLICY_SHIFT = 8;
const POLICY_SCALE: f32 = (Mathf.LOG2E * <f32>(BIT << POLICY_SHIFT)) / <f32>UNIT;

function currentHead(): usize {
  return heads + Head.index(renju, Board.turn()) * HEAD_BYTES;
}

function setInputs(to: usize, sums: usize): void {
  const scale = f32x4.splat(1 / <f32>UNIT);
  for (let channel = 0; channel < CHANNELS; channel += 4) {
    const four = f32x4.convert_i32x4_s(v128.load16x4_u(sums + 2 * channel));
    v128.store(to + 4 * channel, Head.input(f32x4.mul(four, scale)));
  }
}

export function networkValue(): i32 {
  followBoard();
  return runValue();
}

function runValue(): i32 {
  setInputs(inputs, Accumulator.sums(Board.turn()));
  setInputs(inputs + 4 * CHANNELS, Accumulator.sums(Board.turn() ^ 1));
  return <i32>(VALUE_UNIT * runHead(currentHead()));
}

class Policy {
  @inline static weights(channel: i32): v128 {
    const scale = f32x4.splat(POLICY_SCALE);
    const low = i32x4.trunc_sat_f32x4_s(f32x4.mul(v128.load(policyWeights + 4 * channel), scale));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.mul(v128.load(policyWeights + 4 * channel, 16), scale));
    return i16x8.narrow_i32x4_s(low, high);
  }

  @inline static rate(numbers: usize, weights: v128): v128 {
    return i32x4.dot_i16x8_s(Accumulator.features(v128.load(numbers)), weights);
  }
}

/** Gives each move the priority of its log odds. */
export function favourLikelyMoves(list: usize, end: usize): void {
  // The hidden units are still this position's if no other was evaluated since. The root may be a new task's.
  if (followBoard() || ply === 0) runValue();
  runPolicy(currentHead());
  const side = Board.turn();
  const a = Policy.weights(0);
  const b = Policy.weights(8);
  const c = Policy.weights(16);
  const d = Policy.weights(24);
  for (let item = list; item < end; item += MOVE_BYTES) {
    const numbers = Accumulator.cell(Moves.cell(item), side);
    let sum = i32x4.add(
      i32x4.add(Policy.rate(numbers, a), Policy.rate(numbers + 16, b)),
      i32x4.add(Policy.rate(numbers + 32, c), Policy.rate(numbers + 48, d)),
    );
    sum = i32x4.add(sum, v128.shuffle<i32>(sum, sum, 2, 3, 0, 1));
    Moves.promote(item, (i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1)) >> POLICY_SHIFT);
  }
}

/** Shifts log odds so that they are the logarithms of chances that add up to 1. A float's bits stand in for its logarithm. */
export function normalize(list: usize, end: usize): void {
  const one = reinterpret<i32>(<f32>1);
  const bitsPerStep = (1 << 23) / BIT;
  let total: f32 = 0;
  for (let item = list; item < end; item += MOVE_BYTES) {
    total += reinterpret<f32>(one + max(-100 * BIT, min(Moves.priority(item), 100 * BIT)) * bitsPerStep);
  }
  const shift = (one - reinterpret<i32>(total)) / bitsPerStep;
  for (let item = list; item < end; item += MOVE_BYTES) Moves.promote(item, shift);
}
