// The network's last layers. They take the features summed over the board, as the side to move sees them and as the
// other side does. They give the position's value, and the weights by which a cell's features rate a move there.

import { CHANNELS } from './embedding';

export const INPUTS = 2 * CHANNELS;
export const HIDDEN = 16;

/** A head's 32-bit floats, by offset in bytes. A layer has a row of weights for each input, and then its biases. */
export const HIDDEN_LAYER = 0;
export const VALUE_LAYER = HIDDEN_LAYER + 4 * (INPUTS + 1) * HIDDEN;
export const POLICY_LAYER = VALUE_LAYER + 4 * (HIDDEN + 4);
export const HEAD_BYTES = POLICY_LAYER + 4 * (HIDDEN + 1) * CHANNELS;
/** One for gomoku, and in renju one for Black to move and one for White. */
export const HEADS = 3;

export const heads = memory.data(HEADS * HEAD_BYTES, 16);
export const inputs = memory.data(4 * INPUTS, 16);
export const hidden = memory.data(4 * HIDDEN, 16);
export const policyWeights = memory.data(4 * CHANNELS, 16);

export class Head {
  @inline static index(isRenju: bool, turn: i32): i32 {
    return isRenju ? 1 + turn : 0;
  }

  /** A square root lets the first cell with some feature count for more than the tenth. */
  @inline static input(sums: v128): v128 {
    const one = f32x4.splat(1);
    return f32x4.sub(f32x4.sqrt(f32x4.add(sums, one)), one);
  }

  /** Sixteen outputs of a layer, whose rows are `width` long. */
  @inline static layer(to: usize, from: usize, count: i32, weights: usize, width: i32, floor: f32): void {
    const biases = weights + 4 * count * width;
    let a = v128.load(biases);
    let b = v128.load(biases, 16);
    let c = v128.load(biases, 32);
    let d = v128.load(biases, 48);
    for (; weights < biases; weights += 4 * width, from += 4) {
      const input = v128.load32_splat(from);
      d = f32x4.add(d, f32x4.mul(input, v128.load(weights, 48)));
      c = f32x4.add(c, f32x4.mul(input, v128.load(weights, 32)));
      b = f32x4.add(b, f32x4.mul(input, v128.load(weights, 16)));
      a = f32x4.add(a, f32x4.mul(input, v128.load(weights)));
    }
    const least = f32x4.splat(floor);
    v128.store(to, f32x4.pmax(a, least));
    v128.store(to, f32x4.pmax(b, least), 16);
    v128.store(to, f32x4.pmax(c, least), 32);
    v128.store(to, f32x4.pmax(d, least), 48);
  }
}

export function dot(first: usize, second: usize, count: i32): f32 {
  let sums = f32x4.splat(0);
  for (let at = 0; at < 4 * count; at += 16) {
    sums = f32x4.add(sums, f32x4.mul(v128.load(first + at), v128.load(second + at)));
  }
  const low = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
  return low + (f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3));
}

/** From `inputs`, fills `hidden`, and returns the log odds of the side to move. */
export function runHead(head: usize): f32 {
  for (let offset = 0; offset < 4 * HIDDEN; offset += 64) {
    Head.layer(hidden + offset, inputs, INPUTS, head + HIDDEN_LAYER + offset, HIDDEN, 0);
  }
  return dot(hidden, head + VALUE_LAYER, HIDDEN) + load<f32>(head, VALUE_LAYER + 4 * HIDDEN);
}

/** From `hidden`, fills `policyWeights`. */
export function runPolicy(head: usize): void {
  for (let offset = 0; offset < 4 * CHANNELS; offset += 64) {
    Head.layer(policyWeights + offset, hidden, HIDDEN, head + POLICY_LAYER + offset, CHANNELS, -Infinity);
  }
}
