// The network's weights as floats, and Adam to move them. Most rows are seldom seen, so a row also takes the steps of
// the groups that it is in: those with the same pattern for us, for them, and for both. The heads share a step likewise.

import { ARM, ARMS, CHANNELS, embedding, ROWS, Rows, THEIRS, UNIT } from '../network/embedding';
import { HEAD_BYTES, HEADS, HIDDEN, heads, INPUTS, POLICY_LAYER, VALUE_LAYER } from '../network/head';
import { classify, PATTERNS, TWO } from '../patterns';

export const FLOAT_ROW_BYTES = 4 * CHANNELS;
const GROUPS_PER_ROW = 3;
const GROUPS = PATTERNS * (2 + PATTERNS);
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.99;
/** Gradients smaller than this take smaller steps, so that one sample cannot throw a rare row far. */
const EPSILON: f32 = 1e-4;

/** Offsets in `gradients`, and in Adam's two arrays. */
export const HEAD_GRADIENTS = ROWS * FLOAT_ROW_BYTES;
const GROUP_GRADIENTS = HEAD_GRADIENTS + HEADS * HEAD_BYTES;
const SHARED_HEAD_GRADIENTS = GROUP_GRADIENTS + GROUPS * FLOAT_ROW_BYTES;
const BYTES = SHARED_HEAD_GRADIENTS + HEAD_BYTES;

export const floatRows = memory.data(ROWS * FLOAT_ROW_BYTES, 16);
export const gradients = memory.data(BYTES, 16);
const means = memory.data(BYTES, 16);
const variances = memory.data(BYTES, 16);
/** For each row: its groups, then whether it is learnt, in 16 bits each. */
const rowInfo = memory.data(8 * ROWS, 2);
let steps = 0;
let randomState: u32 = 0;

export class Row {
  /** The others are zeros: they have no stones, or cannot occur. */
  @inline static isLearnt(row: i32): bool {
    return load<bool>(rowInfo + 8 * row, 2 * GROUPS_PER_ROW);
  }

  @inline static group(row: i32, index: i32): usize {
    return gradients + GROUP_GRADIENTS + <usize>load<u16>(rowInfo + 8 * row + 2 * index) * FLOAT_ROW_BYTES;
  }
}

function lengthOf(arm: i32): i32 {
  return 31 - clz(arm % THEIRS);
}

function stonesOf(arm: i32): i32 {
  return (arm % THEIRS) ^ (1 << lengthOf(arm));
}

function isArm(arm: i32): bool {
  return arm % THEIRS !== 0 && (arm < THEIRS || stonesOf(arm) !== 0);
}

function patternOf(left: i32, right: i32, forThem: bool): i32 {
  let own: u32 = 1 << ARM;
  let open = own;
  for (let step = -1; step <= 1; step += 2) {
    const arm = step < 0 ? left : right;
    for (let distance = 0; distance < lengthOf(arm); distance++) {
      const bit = 1 << (ARM + step * (distance + 1));
      if (stonesOf(arm) & (1 << distance)) {
        if (arm >= THEIRS !== forThem) break;
        own |= bit;
      }
      open |= bit;
    }
  }
  return classify(own, open, ARM, false);
}

export function groupRows(): void {
  for (let left = 0; left < ARMS; left++) {
    for (let right = 0; right <= left; right++) {
      if (!isArm(left) || !isArm(right) || !(stonesOf(left) | stonesOf(right))) continue;
      const info = rowInfo + 8 * Rows.of(left, right);
      const ours = patternOf(left, right, false);
      const theirs = patternOf(left, right, true);
      store<u16>(info, ours);
      store<u16>(info, PATTERNS + theirs, 2);
      store<u16>(info, PATTERNS * (2 + ours) + theirs, 4);
      store<bool>(info, true, 2 * GROUPS_PER_ROW);
    }
  }
}

/** Between -1 and 1, by xorshift. */
function random(): f32 {
  randomState ^= randomState << 13;
  randomState ^= randomState >> 17;
  randomState ^= randomState << 5;
  return <f32>(<i32>randomState) / <f32>i32.MAX_VALUE;
}

/** Starts from zeros, by one random step of the groups. */
export function randomize(seed: u32): void {
  randomState = seed | 1;
  for (let index = 0; index < 2 * PATTERNS * CHANNELS; index++) {
    const size: f32 = (index / CHANNELS) % PATTERNS >= TWO ? 0.5 : 0.1;
    store<f32>(gradients + GROUP_GRADIENTS + 4 * index, size * (random() + 0.3));
  }
  for (let offset = 0; offset < HEAD_BYTES; offset += 4) {
    const isBias = offset >= 4 * INPUTS * HIDDEN && offset < VALUE_LAYER;
    const size: f32 = offset < POLICY_LAYER ? 0.1 : 0.02;
    store<f32>(gradients + SHARED_HEAD_GRADIENTS + offset, isBias ? 1 : size * random());
  }
  takeSteps();
}

export function readEmbedding(): void {
  for (let index = 0; index < ROWS * CHANNELS; index++) {
    store<f32>(floatRows + 4 * index, <f32>load<i16>(embedding + 2 * index) / <f32>UNIT);
  }
}

export function writeEmbedding(): void {
  for (let index = 0; index < ROWS * CHANNELS; index++) {
    store<i16>(embedding + 2 * index, <i16>nearest(load<f32>(floatRows + 4 * index) * <f32>UNIT));
  }
}

/** Adds `scale` times some floats to others. */
export function addScaled(to: usize, from: usize, scale: f32, bytes: i32): void {
  const factor = f32x4.splat(scale);
  for (let offset = 0; offset < bytes; offset += 16) {
    v128.store(to + offset, f32x4.add(v128.load(to + offset), f32x4.mul(factor, v128.load(from + offset))));
  }
}

/** Moves the weights against the gradients that this many samples have left, and clears those. */
export function descend(rate: f32, samples: i32): void {
  for (let row = 0; row < ROWS; row++) {
    for (let index = 0; index < GROUPS_PER_ROW && Row.isLearnt(row); index++) {
      addScaled(Row.group(row, index), gradients + row * FLOAT_ROW_BYTES, 1, FLOAT_ROW_BYTES);
    }
  }
  for (let head = 0; head < HEADS; head++) {
    addScaled(
      gradients + SHARED_HEAD_GRADIENTS,
      gradients + HEAD_GRADIENTS + head * HEAD_BYTES,
      1,
      HEAD_BYTES,
    );
  }
  steps++;
  const perSample = f32x4.splat(1 / <f32>samples);
  const debias = f32x4.splat(1 / (1 - Mathf.pow(VARIANCE_MEMORY, <f32>steps)));
  // Added to each variance, it keeps an idle one clear of the denormal floats, which are slow.
  const tiny = f32x4.splat(1e-15);
  for (let offset = 0; offset < BYTES; offset += 16) {
    const gradient = f32x4.add(f32x4.mul(v128.load(gradients + offset), perSample), tiny);
    const mean = blend(means + offset, gradient, MOMENTUM);
    const variance = blend(variances + offset, f32x4.mul(gradient, gradient), VARIANCE_MEMORY);
    const size = f32x4.add(f32x4.sqrt(f32x4.mul(variance, debias)), f32x4.splat(EPSILON));
    v128.store(gradients + offset, f32x4.mul(f32x4.div(mean, size), f32x4.splat(-rate)));
  }
  takeSteps();
}

function blend(average: usize, latest: v128, keep: f32): v128 {
  const blended = f32x4.add(latest, f32x4.mul(f32x4.sub(v128.load(average), latest), f32x4.splat(keep)));
  v128.store(average, blended);
  return blended;
}

/** By now `gradients` holds steps. */
function takeSteps(): void {
  for (let row = 0; row < ROWS; row++) {
    if (!Row.isLearnt(row)) continue;
    const weights = floatRows + row * FLOAT_ROW_BYTES;
    addScaled(weights, gradients + row * FLOAT_ROW_BYTES, 1, FLOAT_ROW_BYTES);
    for (let index = 0; index < GROUPS_PER_ROW; index++)
      addScaled(weights, Row.group(row, index), 1, FLOAT_ROW_BYTES);
  }
  for (let head = 0; head < HEADS; head++) {
    addScaled(heads + head * HEAD_BYTES, gradients + HEAD_GRADIENTS + head * HEAD_BYTES, 1, HEAD_BYTES);
    addScaled(heads + head * HEAD_BYTES, gradients + SHARED_HEAD_GRADIENTS, 1, HEAD_BYTES);
  }
  memory.fill(gradients, 0, BYTES);
}
