import { FIELD_BYTES, Field, FULL_ROW, VISIBLE_HEIGHT, WIDTH } from './field';
import { FULL_SPIN, MINI_SPIN, Move, NO_SPIN, T } from './shapes';
import { Weight } from './weight';

const I: i32 = 0;
const EAST: i32 = 1;
const SOUTH: i32 = 2;
const WEST: i32 = 3;
const SPAWN_COLUMNS: i32 = 0b0001111000;
const MAX_COMBO: i32 = 15;
/** Worse than any board. */
const LOSS: f32 = -100_000;

/** Up to this height the bot plays by its calm weights, and from this one by those for danger. */
const CALM_HEIGHT: i32 = 7;
const DANGER_HEIGHT: i32 = 15;
const WEIGHT_BYTES: i32 = (Weight.Landing + 1) * 4;

/** The host writes these: a float for each Weight when calm, then in danger; a byte for each clear, indexed as in `scoreClear`. */
export const WEIGHTS: usize = memory.data(2 * WEIGHT_BYTES, 16);
const BLENDED: usize = memory.data(WEIGHT_BYTES, 16);
export const ATTACKS: usize = memory.data(3 * 5 * 2 * 2 * (MAX_COMBO + 1));

// By a row's bits: how many are set; how often they change along it; and each in a byte of its own.
const COUNTS: usize = memory.data(FULL_ROW + 1);
const TRANSITIONS: usize = memory.data(FULL_ROW + 1);
const LANES: usize = memory.data((FULL_ROW + 1) * 16, 16);

const COLUMNS: usize = memory.data(16, 16);
const SCRATCH: usize = memory.data(FIELD_BYTES, 16);

export function prepareEvaluation(): void {
  for (let row = 0; row <= FULL_ROW; row++) {
    const walled = (row << 1) | 0x801;
    store<u8>(COUNTS + row, popcnt(row));
    store<u8>(TRANSITIONS + row, popcnt((walled ^ (walled >> 1)) & 0x7ff) - (row === FULL_ROW ? 0 : 2));
    for (let x = 0; x < WIDTH; x++) store<u8>(LANES + (row << 4) + x, (row >> x) & 1);
  }
}

/** Sets the weights for a whole search, so that its games are judged alike. */
export function blendWeights(field: Field): void {
  const rows = min(max(field.height + field.pending - CALM_HEIGHT, 0), DANGER_HEIGHT - CALM_HEIGHT);
  const danger = <f32>rows / <f32>(DANGER_HEIGHT - CALM_HEIGHT);
  for (let at = 0; at < WEIGHT_BYTES; at += 4) {
    const calm = load<f32>(at, WEIGHTS);
    store<f32>(at, calm + danger * (load<f32>(at + WEIGHT_BYTES, WEIGHTS) - calm), BLENDED);
  }
}

class Score {
  @inline static of(weight: i32, amount: i32 = 1): f32 {
    return load<f32>(weight << 2, BLENDED) * <f32>amount;
  }

  @inline static count(row: i32): i32 {
    return load<u8>(row, COUNTS);
  }

  @inline static column(x: i32): i32 {
    return load<u8>(x, COLUMNS);
  }

  /** The cells of rows y and up, laid over each other. */
  @inline static shadow(field: Field, y: i32): i32 {
    let shadow = 0;
    for (let above = y; above < field.height; above++) shadow |= field.row(above);
    return shadow;
  }
}

/** Whether the last `findSlot` passed a slot without a roof, on a row that is otherwise full. */
let sawOpenSlot = false;

// A move that kicks a T two rows down into a slot like this, or its mirror image; or -1. `caps` are the cells of
// row y that have four empty ones below, and `shadow` is all from row y - 1 up.
//    #...
//    ....
//   #.#
//    ..
//   #.#
function findTripleSlot(field: Field, y: i32, caps: i32, shadow: i32): i32 {
  const sides = field.row(y - 2) & field.row(y - 4);
  const notches = sides & ~field.row(y - 3);
  const open = FULL_ROW ^ shadow;
  const east = caps & ((sides << 1) | 1) & ((notches & open & (open >> 1) & (open >> 2)) >> 1);
  if (east !== 0) return Move.of(T, EAST, ctz(east), y - 4);
  const west = caps & ((sides >> 1) | 0x200) & ((notches & open & (open << 1) & (open << 2)) << 1);
  return west !== 0 ? Move.of(T, WEST, ctz(west) - 1, y - 4) : -1;
}

// A move that spins a T into the highest slot that is open to the sky: one as above, or like this; or -1.
//   #..
//   ...
//   #.#
function findSlot(field: Field): i32 {
  sawOpenSlot = false;
  let shadow = 0;
  for (let y = field.height - 1; y >= 0; y--) {
    const base = field.row(y);
    const middle = field.row(y + 1);
    const notches = (base << 1) & (base >> 1) & ~(base | shadow | (middle << 1) | (middle >> 1));
    if (notches !== 0) {
      const roof = field.row(y + 2);
      const slots = notches & (((roof << 1) & ~(shadow >> 1)) | ((roof >> 1) & ~(shadow << 1)));
      if (slots !== 0) return Move.of(T, SOUTH, ctz(slots) - 1, y);
      if ((base | notches) === FULL_ROW) sawOpenSlot = true;
    }
    shadow |= base;
    const caps = base & ~field.row(y - 1);
    if (caps !== 0 && y >= 4) {
      const deepCaps = caps & ~(field.row(y - 2) | field.row(y - 3) | field.row(y - 4));
      const slot = deepCaps !== 0 ? findTripleSlot(field, y, deepCaps, shadow | field.row(y - 1)) : -1;
      if (slot >= 0) return slot;
    }
    if (shadow === FULL_ROW) break;
  }
  return -1;
}

/** Also leaves each column's height in COLUMNS. */
function scoreCells(field: Field): f32 {
  let heights = i64x2.splat(0);
  let shadow = 0;
  let holes = 0;
  let rowsWithHoles = 0;
  let overhangs = 0;
  let cellsOverHoles = 0;
  let transitions = 0;
  let topHoleY = 0;
  let topHoles = 0;
  // The three rows above: cells further up are charged to no hole, or deep garbage would drown all else.
  let above = 0;
  let twoAbove = 0;
  let threeAbove = 0;
  for (let y = field.height - 1; y >= 0; y--) {
    const row = field.row(y);
    const covered = shadow & ~row;
    shadow |= row;
    heights = i8x16.add(heights, v128.load(shadow << 4, LANES));
    transitions += load<u8>(row, TRANSITIONS);
    if (covered !== 0) {
      const open = FULL_ROW ^ shadow;
      holes += Score.count(covered);
      if (rowsWithHoles++ === 0) {
        topHoleY = y;
        topHoles = covered;
      }
      overhangs += Score.count(covered & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2))));
      cellsOverHoles +=
        Score.count(covered & above) + Score.count(covered & twoAbove) + Score.count(covered & threeAbove);
    }
    threeAbove = twoAbove;
    twoAbove = above;
    above = row;
  }
  v128.store(COLUMNS, heights);
  const topHoleDepth = topHoles === 0 ? 0 : Score.column(ctz(topHoles)) - topHoleY - 1;
  return (
    Score.of(Weight.TopHoleDepth, topHoleDepth) +
    Score.of(Weight.Holes, holes) +
    Score.of(Weight.RowsWithHoles, rowsWithHoles) +
    Score.of(Weight.Overhangs, overhangs) +
    Score.of(Weight.CellsOverHoles, cellsOverHoles) +
    Score.of(Weight.RowTransitions, transitions)
  );
}

function scoreSurface(field: Field): f32 {
  // A height and its column in one number, so that the least is found without a branch.
  let lowest = i32.MAX_VALUE;
  let total = 0;
  for (let x = 0; x < WIDTH; x++) {
    lowest = min(lowest, (Score.column(x) << 4) | x);
    total += Score.column(x);
  }
  const well = lowest & 15;
  let wellRows = 0;
  while (wellRows < 4 && (field.row((lowest >> 4) + wellRows) | (1 << well)) === FULL_ROW) wellRows++;

  let steps = 0;
  let squaredSteps = 0;
  let levelPairs = 0;
  let pits = 0;
  let previous = Score.column(<i32>(well === 0));
  let fall = VISIBLE_HEIGHT;
  for (let index = 1; index < WIDTH - 1; index++) {
    const height = Score.column(index + <i32>(index >= well));
    const rise = height - previous;
    steps += abs(rise);
    squaredSteps += rise * rise;
    levelPairs += <i32>(rise === 0);
    pits += max(min(fall, rise) - 1, 0);
    fall = -rise;
    previous = height;
  }
  pits += max(fall - 1, 0);
  return (
    Score.of(Weight.ColumnHeights, total) +
    Score.of(Weight.Steps, steps) +
    Score.of(Weight.SquaredSteps, squaredSteps) +
    Score.of(Weight.LevelPairs, levelPairs) +
    Score.of(Weight.Pits, pits) +
    Score.of(Weight.WellRows, wellRows) +
    Score.of(Weight.WellAtEdge + min(well, WIDTH - 1 - well))
  );
}

/** How promising a field is. A slot is judged with its T played, so that its roof makes no hole. */
export function evaluate(field: Field, isTComing: bool): f32 {
  const height = field.height + field.pending + field.risen;
  let score =
    Score.of(Weight.Height, height) +
    Score.of(Weight.HeightOverTen, max(height - 10, 0)) +
    Score.of(Weight.HeightOverFifteen, max(height - 15, 0)) +
    Score.of(Weight.BackToBack, <i32>field.backToBack) +
    Score.of(Weight.SpareT, <i32>(field.spare === T)) +
    Score.of(Weight.SpareI, <i32>(field.spare === I));

  let rest = field;
  let slot = findSlot(rest);
  if (slot >= 0 && (isTComing || field.spare === T)) score += Score.of(Weight.SlotWithTInSight);
  while (slot >= 0) {
    const lines = min(Field.at(SCRATCH, 0).lock(rest, slot), 3);
    rest = Field.at(SCRATCH, 0);
    score += Score.of(Weight.EmptySlot + lines);
    slot = lines >= 2 ? findSlot(rest) : -1;
  }
  score += Score.of(Weight.OpenSlot, <i32>sawOpenSlot) + scoreCells(rest);
  return score + scoreSurface(rest);
}

function scoreClear(child: Field, lines: i32, spin: i32): f32 {
  const isDifficult = lines === 4 || spin !== NO_SPIN;
  const hadChain = child.backToBack;
  child.combo = <u8>min(<i32>child.combo + 1, MAX_COMBO);
  child.backToBack = isDifficult;
  const kind =
    ((spin * 5 + lines) * 2 + <i32>(isDifficult && hadChain)) * 2 + <i32>(child.height + child.risen === 0);
  const attack = <i32>load<u8>(kind * (MAX_COMBO + 1) + child.combo, ATTACKS);
  const cancelled = min(child.pending, attack);
  child.pending -= cancelled;

  let weight = Weight.Single + lines - 1;
  if (spin === MINI_SPIN) weight = Weight.MiniSpin;
  else if (spin === FULL_SPIN) weight = Weight.SpinSingle + min(lines, 3) - 1;
  return (
    Score.of(weight) +
    Score.of(Weight.Attack, attack) +
    Score.of(Weight.Cancelled, cancelled) +
    Score.of(Weight.Sent, <i32>(attack > cancelled)) +
    Score.of(Weight.Combo, <i32>child.combo - 1) +
    Score.of(Weight.BrokenChain, <i32>(hadChain && !isDifficult))
  );
}

/** Makes `child` the game after a move, with what that earns added to its reward. */
export function play(child: Field, parent: Field, move: i32): void {
  const lines = min(child.lock(parent, move), 4);
  const spin = Move.spin(move);
  let reward = Score.of(Weight.Landing, Move.y(move));
  if (Move.type(move) === T && (lines === 0 || spin !== FULL_SPIN)) reward += Score.of(Weight.WastedT);
  if (lines > 0) {
    reward += scoreClear(child, lines, spin);
    if (spin !== NO_SPIN && Move.type(move) !== T) reward += Score.of(Weight.OtherSpin);
  } else {
    // Nobody knows where its holes will be, so garbage only lowers the ceiling.
    child.combo = 0;
    child.risen += child.pending;
    child.pending = 0;
  }
  const ceiling = max(VISIBLE_HEIGHT - child.risen, 0);
  if (Move.y(move) + parent.risen >= VISIBLE_HEIGHT) reward += 2 * LOSS;
  else if ((Score.shadow(child, ceiling) & SPAWN_COLUMNS) !== 0) reward += LOSS;
  child.reward += reward;
}
