// The bot's search. Piece by piece through the queue, it keeps the best few games, and tries every placement
// of the next piece and of the spare one on each. If they still differ in their first move where the preview ends,
// it plays on through several ways in which the bag might go, and takes the move that does best over them all.

import { blendWeights, evaluate, play } from './evaluation';
import { FIELD_BYTES, Field } from './field';
import { poll } from './host';
import { Line, MAX_CHOICES, MOVES, QUEUE } from './line';
import { listGameMoves } from './moves';
import { Move, T } from './shapes';

const MAX_WIDTH: i32 = 8192;
const TABLE_BITS: i32 = 14;

const LAYER_BYTES: i32 = MAX_WIDTH * FIELD_BYTES;
const LAYERS: usize = memory.data(2 * LAYER_BYTES, 16);
/** The games where the preview ends. */
const HORIZON: usize = memory.data(LAYER_BYTES, 16);
/** For each choice, its best score in one future, and the sum of those. */
const BESTS: usize = memory.data(MAX_CHOICES * 4, 16);
const TOTALS: usize = memory.data(MAX_CHOICES * 4, 16);
/** The games kept so far, worst first: a score, and an index into `children`. */
const HEAP: usize = memory.data(MAX_WIDTH * 8, 16);
/** A hash and a score for games that were kept, since many orders of placements make the same board. */
const SEEN: usize = memory.data(16 << TABLE_BITS, 16);

let children: usize = LAYERS;
let width = 0;
/** Counts the layers of a search, so that each has its own entries in SEEN. */
let layer = 0;
let kept = 0;
let isTComing = false;

class Heap {
  @inline static score(place: i32): f32 {
    return load<f32>(place << 3, HEAP);
  }

  @inline static index(place: i32): i32 {
    return load<i32>(place << 3, HEAP + 4);
  }

  @inline static put(place: i32, score: f32, index: i32): void {
    store<f32>(place << 3, score, HEAP);
    store<i32>(place << 3, index, HEAP + 4);
  }
}

/** Puts an entry in place of the worst, and lets it sink to where it belongs. */
function sink(score: f32, index: i32): void {
  let place = 0;
  for (let below = 1; below < kept; below = 2 * place + 1) {
    if (below + 1 < kept && Heap.score(below + 1) < Heap.score(below)) below++;
    if (Heap.score(below) >= score) break;
    Heap.put(place, Heap.score(below), Heap.index(below));
    place = below;
  }
  Heap.put(place, score, index);
}

/** Makes room for a game, in place of the worst if the beam is full. Returns its index. */
function admit(score: f32): i32 {
  if (kept === width) {
    const freed = Heap.index(0);
    sink(score, freed);
    return freed;
  }
  const index = kept++;
  let place = index;
  for (; place > 0 && Heap.score((place - 1) >> 1) > score; place = (place - 1) >> 1) {
    Heap.put(place, Heap.score((place - 1) >> 1), Heap.index((place - 1) >> 1));
  }
  Heap.put(place, score, index);
  return index;
}

function tryMoves(parent: Field, ply: i32, list: usize, end: usize): void {
  const child = Line.field(1);
  const piece = Line.piece(ply);
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    play(child, parent, move);
    if (Move.type(move) !== piece) child.spare = <u8>piece;
    const score = child.reward + evaluate(child, isTComing);
    if (kept === width && score <= Heap.score(0)) continue;

    const hash = child.hash(
      (layer << 8) | ((<i32>child.combo) << 4) | ((<i32>child.backToBack) << 3) | <i32>child.spare,
    );
    const entry = SEEN + ((<usize>(hash >> (64 - TABLE_BITS))) << 4);
    if (load<u64>(entry) === hash && load<f32>(entry, 8) >= score) continue;
    store<u64>(entry, hash);
    store<f32>(entry, score, 8);
    if (ply === 0) child.choice = <i32>(at - list) >> 2;
    Field.at(children, admit(score)).copy(child);
  }
}

function startLayer(ply: i32, length: i32): void {
  children = LAYERS + (ply & 1) * LAYER_BYTES;
  kept = 0;
  layer++;
  isTComing = false;
  for (let later = ply + 1; later < length; later++) if (Line.piece(later) === T) isTComing = true;
}

/** Makes the next layer from these games. */
function expand(parents: usize, count: i32, ply: i32, length: i32): void {
  const list = Line.list(0);
  const piece = Line.piece(ply);
  startLayer(ply, length);
  for (let index = 0; index < count; index++) {
    if ((index & 127) === 127) poll();
    const parent = Field.at(parents, index);
    tryMoves(parent, ply, list, listGameMoves(parent, piece, list));
    if (<i32>parent.spare !== piece) tryMoves(parent, ply, list, listGameMoves(parent, parent.spare, list));
  }
}

/** The choice that led to the best game kept. */
function bestChoice(): i32 {
  let best = 0;
  for (let place = 1; place < kept; place++) if (Heap.score(place) > Heap.score(best)) best = place;
  return Field.at(children, Heap.index(best)).choice;
}

function isUnanimous(): bool {
  const choice = Field.at(children, Heap.index(0)).choice;
  for (let place = 1; place < kept; place++)
    if (Field.at(children, Heap.index(place)).choice !== choice) return false;
  return true;
}

/** Drops the worst game. */
function dropWorst(): void {
  kept--;
  sink(Heap.score(kept), Heap.index(kept));
}

/** Adds each choice's best score in the layer to TOTALS. One that has dropped out did no better than the worst kept. */
function addScores(choices: i32): void {
  for (let choice = 0; choice < choices; choice++) store<f32>(choice << 2, Heap.score(0), BESTS);
  for (let place = 0; place < kept; place++) {
    const at = Field.at(children, Heap.index(place)).choice << 2;
    store<f32>(at, max(load<f32>(at, BESTS), Heap.score(place)), BESTS);
  }
  for (let at = 0; at < choices << 2; at += 4)
    store<f32>(at, load<f32>(at, TOTALS) + load<f32>(at, BESTS), TOTALS);
}

/** Plays on from the games kept through each future in QUEUE. Returns the best choice, or `favourite` in a tie. */
function speculate(choices: i32, favourite: i32, length: i32, futures: i32, depth: i32): i32 {
  while (kept > width) dropWorst();
  if (isUnanimous()) return favourite;
  const count = kept;
  for (let place = 0; place < count; place++)
    Field.at(HORIZON, place).copy(Field.at(children, Heap.index(place)));
  memory.fill(TOTALS, 0, choices << 2);
  const end = length + depth;
  for (let future = 0; future < futures; future++) {
    memory.copy(QUEUE + length, QUEUE + length + future * depth, depth);
    expand(HORIZON, count, length, end);
    for (let ply = length + 1; ply < end && kept > 0; ply++) expand(children, kept, ply, end);
    if (kept > 0) addScores(choices);
  }
  let best = favourite;
  for (let choice = 0; choice < choices; choice++) {
    if (load<f32>(choice << 2, TOTALS) > load<f32>(best << 2, TOTALS)) best = choice;
  }
  return best;
}

/**
 * The index of the best of the first `choices` in MOVES. QUEUE has `length` known pieces, and then `futures`
 * guesses at the next `depth`. The beam has one width for the known pieces and another for the guesses.
 */
export function searchBeam(
  choices: i32,
  length: i32,
  knownWidth: i32,
  futures: i32,
  depth: i32,
  futureWidth: i32,
): i32 {
  width = min(knownWidth, MAX_WIDTH);
  layer = 0;
  memory.fill(SEEN, 0, 16 << TABLE_BITS);
  blendWeights(Line.field(0));
  startLayer(0, length);
  tryMoves(Line.field(0), 0, MOVES, MOVES + (choices << 2));
  let best = bestChoice();
  for (let ply = 1; ply < length; ply++) {
    if (isUnanimous()) return best;
    expand(children, kept, ply, length);
    if (kept === 0) return best;
    best = bestChoice();
  }
  width = min(futureWidth, MAX_WIDTH);
  return futures === 0 ? best : speculate(choices, best, length, futures, depth);
}
