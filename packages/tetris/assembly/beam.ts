// The bot's search. Piece by piece through the queue, it keeps the best few games, and tries every placement
// of the next piece and of the spare one on each.

import { evaluate, play } from './evaluation';
import { FIELD_BYTES, Field } from './field';
import { Line, MOVES } from './line';
import { listGameMoves } from './moves';
import { Move, T } from './shapes';

const WIDEST: i32 = 8192;
/** About how many placements two pieces have. */
const BRANCHING: i32 = 48;
const TABLE_BITS: i32 = 14;

const LAYER_BYTES: i32 = WIDEST * FIELD_BYTES;
const LAYERS: usize = memory.data(2 * LAYER_BYTES, 16);
/** The games kept so far, worst first: a score, and an index into `children`. */
const HEAP: usize = memory.data(WIDEST * 8, 16);
/** A hash and a score for games that were kept, since many orders of placements make the same board. */
const SEEN: usize = memory.data(16 << TABLE_BITS, 16);

let children: usize = LAYERS;
let width = 0;
let kept = 0;
let isTComing = false;
let nodes = 0;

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

/** Makes room for a game, dropping the worst if the beam is full. Returns its index. */
function admit(score: f32): i32 {
  let place = 0;
  let index = Heap.index(0);
  if (kept < width) {
    index = kept++;
    for (place = index; place > 0 && Heap.score((place - 1) >> 1) > score; place = (place - 1) >> 1) {
      Heap.put(place, Heap.score((place - 1) >> 1), Heap.index((place - 1) >> 1));
    }
  } else {
    for (let below = 1; below < kept; below = 2 * place + 1) {
      if (below + 1 < kept && Heap.score(below + 1) < Heap.score(below)) below++;
      if (Heap.score(below) >= score) break;
      Heap.put(place, Heap.score(below), Heap.index(below));
      place = below;
    }
  }
  Heap.put(place, score, index);
  return index;
}

function tryMoves(parent: Field, ply: i32, list: usize, end: usize): void {
  const child = Line.field(1);
  const piece = Line.piece(ply);
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    nodes++;
    play(child, parent, move);
    if (Move.type(move) !== piece) child.spare = <u8>piece;
    const score = child.reward + evaluate(child, isTComing);
    if (kept === width && score <= Heap.score(0)) continue;

    const hash = child.hash(
      (ply << 8) | ((<i32>child.combo) << 4) | ((<i32>child.backToBack) << 3) | <i32>child.spare,
    );
    const entry = SEEN + ((<usize>(hash >> (64 - TABLE_BITS))) << 4);
    if (load<u64>(entry) === hash && load<f32>(entry, 8) >= score) continue;
    store<u64>(entry, hash);
    store<f32>(entry, score, 8);
    if (ply === 0) child.firstMove = move;
    Field.at(children, admit(score)).copy(child);
  }
}

function startLayer(ply: i32, length: i32): void {
  children = LAYERS + (ply & 1) * LAYER_BYTES;
  kept = 0;
  isTComing = false;
  for (let later = ply + 1; later < length; later++) if (Line.piece(later) === T) isTComing = true;
}

/** The first move of the best game kept. */
function bestMove(): i32 {
  let best = 0;
  for (let place = 1; place < kept; place++) if (Heap.score(place) > Heap.score(best)) best = place;
  return Field.at(children, Heap.index(best)).firstMove;
}

function isUnanimous(): bool {
  const move = Field.at(children, 0).firstMove;
  for (let index = 1; index < kept; index++) if (Field.at(children, index).firstMove !== move) return false;
  return true;
}

/** The best of the first `choices` in MOVES, for a queue of `length` pieces, by about `budget` evaluations. */
export function searchBeam(choices: i32, length: i32, budget: i32): i32 {
  width = min(max(budget / (BRANCHING * max(length - 1, 1)), 1), WIDEST);
  nodes = 0;
  memory.fill(SEEN, 0, 16 << TABLE_BITS);
  startLayer(0, length);
  tryMoves(Line.field(0), 0, MOVES, MOVES + (choices << 2));
  let best = bestMove();

  const list = Line.list(0);
  for (let ply = 1; ply < length && !isUnanimous(); ply++) {
    const parents = children;
    const count = kept;
    const piece = Line.piece(ply);
    startLayer(ply, length);
    for (let index = 0; index < count; index++) {
      const parent = Field.at(parents, index);
      tryMoves(parent, ply, list, listGameMoves(parent, piece, list));
      if (<i32>parent.spare !== piece) tryMoves(parent, ply, list, listGameMoves(parent, parent.spare, list));
    }
    if (kept === 0) break;
    best = bestMove();
  }
  return best;
}

/** How many placements the last search evaluated. */
export function nodeCount(): i32 {
  return nodes;
}
