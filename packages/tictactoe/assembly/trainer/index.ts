// The trainer's kernel: the network in floats, forwards and backwards, on positions of 15x15. It is not shipped.
// The loss is the cross entropy of the value, plus that of the search's move among the empty cells.

import { clearLines, Line, toggleStone } from '../lines';
import { CHANNELS, embedding, Rows, THRESHOLD, UNIT } from '../network/embedding';
import {
  dot,
  HEAD_BYTES,
  HEADS,
  Head,
  HIDDEN,
  HIDDEN_LAYER,
  heads,
  hidden,
  INPUTS,
  inputs,
  POLICY_LAYER,
  policyWeights,
  runHead,
  runPolicy,
  VALUE_LAYER,
} from '../network/head';
import { ROW_CELLS, setRules } from '../rules';
import {
  addScaled,
  FLOAT_ROW_BYTES,
  floatRows,
  gradients,
  groupRows,
  HEAD_GRADIENTS,
  Row,
} from './parameters';

export { descend, randomize, readEmbedding, writeEmbedding } from './parameters';

const SIZE = 15;
const AREA = SIZE * SIZE;
/** The move's loss is the larger by far, and would otherwise take up the features. */
const POLICY_WEIGHT: f32 = 0.25;

const moves = memory.data(AREA);
/** For each empty cell with a stone in sight: its features for the side to move and the other, its odds, and its rows. */
const ODDS = 2 * FLOAT_ROW_BYTES;
const ROW_COUNT = ODDS + 4;
const ROW_PAIRS = ODDS + 16;
const CELL_BYTES = ROW_PAIRS + 16;
const cells = memory.data(AREA * CELL_BYTES, 16);
let cellsEnd: usize = 0;
/** The search's move among those cells, or 0. */
let chosen: usize = 0;

const inputSlopes = memory.data(4 * INPUTS, 16);
const hiddenSlopes = memory.data(4 * HIDDEN, 16);
const policySlopes = memory.data(4 * CHANNELS, 16);

/** Of the last sample. */
export let valueLoss: f32 = 0;
export let policyLoss: f32 = 0;

setRules(SIZE, SIZE, 5, false, false, false);
groupRows();

export function movesAddress(): usize {
  return moves;
}

export function embeddingAddress(): usize {
  return embedding;
}

export function headsAddress(): usize {
  return heads;
}

export function headsBytes(): i32 {
  return HEADS * HEAD_BYTES;
}

/** Adds the gradient of the position after `count` of the moves. `best` is -1 if no move is worth learning. */
export function learn(count: i32, isRenju: bool, target: f32, best: i32): void {
  const offset = Head.index(isRenju, count & 1) * HEAD_BYTES;
  const head = heads + offset;
  const headGradients = gradients + HEAD_GRADIENTS + offset;
  findFeatures(count, best);
  const chance: f32 = 1 / (1 + Mathf.exp(-runHead(head)));
  valueLoss = (chance - target) * (chance - target);

  runPolicy(head);
  findPolicySlopes(AREA - count);
  backThroughLayer(hiddenSlopes, hidden, HIDDEN, POLICY_LAYER + offset, policySlopes, CHANNELS);
  addScaled(hiddenSlopes, head + VALUE_LAYER, chance - target, 4 * HIDDEN);
  addScaled(headGradients + VALUE_LAYER, hidden, chance - target, 4 * HIDDEN);
  const bias = headGradients + VALUE_LAYER + 4 * HIDDEN;
  store<f32>(bias, load<f32>(bias) + chance - target);
  for (let at = 0; at < 4 * HIDDEN; at += 4) {
    if (load<f32>(hidden + at) <= 0) store<f32>(hiddenSlopes + at, 0);
  }
  backThroughLayer(inputSlopes, inputs, INPUTS, HIDDEN_LAYER + offset, hiddenSlopes, HIDDEN);
  for (let at = 0; at < 4 * INPUTS; at += 4) {
    store<f32>(inputSlopes + at, load<f32>(inputSlopes + at) / (2 * (load<f32>(inputs + at) + 1)));
  }
  for (let cell = cells; cell < cellsEnd; cell += CELL_BYTES) backThroughCell(cell);
}

function cellOf(move: i32): i32 {
  return (move / SIZE) * ROW_CELLS + (move % SIZE);
}

function findFeatures(count: i32, best: i32): void {
  clearLines();
  for (let index = 0; index < count; index++) toggleStone(cellOf(load<u8>(moves + index)), index & 1);
  memory.fill(inputs, 0, 4 * INPUTS);
  cellsEnd = cells;
  chosen = 0;
  for (let row = 0; row < SIZE; row++) {
    for (let columns = Line.empty(row); columns; columns &= columns - 1) {
      const cell = row * ROW_CELLS + <i32>ctz(columns);
      let found = 0;
      for (let direction = 0; direction < 4; direction++) {
        const pair = Rows.at(Line.both(Line.through(cell, direction)), Line.place(cell, direction));
        if (Row.isLearnt(pair & 0xffff))
          store<u32>(cellsEnd + 4 * found++, rotl(pair, 16 * (count & 1)), ROW_PAIRS);
      }
      if (!found) continue;
      store<i32>(cellsEnd, found, ROW_COUNT);
      forwardThroughCell(cellsEnd);
      if (best >= 0 && cell === cellOf(best)) chosen = cellsEnd;
      cellsEnd += CELL_BYTES;
    }
  }
  for (let at = 0; at < 4 * INPUTS; at += 16) v128.store(inputs + at, Head.input(v128.load(inputs + at)));
}

class Cell {
  /** Where sixteen of a cell's numbers come from, in the rows or in their gradients. */
  @inline static rowOffset(cell: usize, index: i32, at: i32): usize {
    const row = <usize>load<u16>(cell + 4 * index + 2 * (at / FLOAT_ROW_BYTES), ROW_PAIRS);
    return row * FLOAT_ROW_BYTES + (at % FLOAT_ROW_BYTES);
  }

  @inline static add(to: usize, numbers: v128): void {
    v128.store(to, f32x4.add(v128.load(to), numbers));
  }

  @inline static activate(cell: usize, at: i32, numbers: v128): void {
    const features = f32x4.max(numbers, f32x4.splat(0));
    v128.store(cell + at, features);
    Cell.add(inputs + at, features);
  }

  @inline static slopes(cell: usize, at: i32, oddsSlope: v128): v128 {
    let slopes = v128.load(inputSlopes + at);
    if (at < FLOAT_ROW_BYTES) slopes = f32x4.add(slopes, f32x4.mul(oddsSlope, v128.load(policyWeights + at)));
    return v128.and(slopes, f32x4.gt(v128.load(cell + at), f32x4.splat(0)));
  }
}

function forwardThroughCell(cell: usize): void {
  const count = load<i32>(cell, ROW_COUNT);
  for (let at = 0; at < 4 * INPUTS; at += 64) {
    let a = f32x4.splat(-(<f32>THRESHOLD) / <f32>UNIT);
    let b = a;
    let c = a;
    let d = a;
    for (let index = 0; index < count; index++) {
      const row = floatRows + Cell.rowOffset(cell, index, at);
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    Cell.activate(cell, at, a);
    Cell.activate(cell, at + 16, b);
    Cell.activate(cell, at + 32, c);
    Cell.activate(cell, at + 48, d);
  }
}

function backThroughCell(cell: usize): void {
  const count = load<i32>(cell, ROW_COUNT);
  const oddsSlope = v128.load32_splat(cell, ODDS);
  for (let at = 0; at < 4 * INPUTS; at += 64) {
    const a = Cell.slopes(cell, at, oddsSlope);
    const b = Cell.slopes(cell, at + 16, oddsSlope);
    const c = Cell.slopes(cell, at + 32, oddsSlope);
    const d = Cell.slopes(cell, at + 48, oddsSlope);
    for (let index = 0; index < count; index++) {
      const row = gradients + Cell.rowOffset(cell, index, at);
      Cell.add(row, a);
      Cell.add(row + 16, b);
      Cell.add(row + 32, c);
      Cell.add(row + 48, d);
    }
  }
}

/** Leaves at each cell's ODDS the slope of the loss by its log odds, which are 0 where no stone is in sight. */
function findPolicySlopes(empties: i32): void {
  memory.fill(policySlopes, 0, 4 * CHANNELS);
  let total = <f32>(empties - <i32>(cellsEnd - cells) / CELL_BYTES);
  for (let cell = cells; cell < cellsEnd; cell += CELL_BYTES) {
    const odds: f32 = chosen ? Mathf.exp(max<f32>(-40, min<f32>(dot(cell, policyWeights, CHANNELS), 60))) : 0;
    store<f32>(cell, odds, ODDS);
    total += odds;
  }
  policyLoss = chosen ? Mathf.log(total / load<f32>(chosen, ODDS)) : 0;
  for (let cell = cells; cell < cellsEnd && chosen; cell += CELL_BYTES) {
    const slope = POLICY_WEIGHT * (load<f32>(cell, ODDS) / total - f32(cell === chosen));
    store<f32>(cell, slope, ODDS);
    addScaled(policySlopes, cell, slope, 4 * CHANNELS);
  }
}

/** Adds a layer's gradients, given the slopes of its `width` outputs, and writes those of its `count` inputs. */
function backThroughLayer(
  slopesIn: usize,
  values: usize,
  count: i32,
  layer: usize,
  slopesOut: usize,
  width: i32,
): void {
  for (let index = 0; index <= count; index++) {
    const row = layer + 4 * index * width;
    const value: f32 = index < count ? load<f32>(values + 4 * index) : 1;
    addScaled(gradients + HEAD_GRADIENTS + row, slopesOut, value, 4 * width);
    if (index < count) store<f32>(slopesIn + 4 * index, dot(heads + row, slopesOut, width));
  }
}
