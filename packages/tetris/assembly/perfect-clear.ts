// A depth-first search for placements that fill the lowest rows exactly.

import { Field, FULL_ROW, WIDTH } from './field';
import { Line, MOVES } from './line';
import { listGameMoves } from './moves';
import { Move } from './shapes';

export const NO_PIECE: i32 = 7;

const TABLE_BITS: i32 = 19;
/** Hashes of the positions that have been searched. Each search salts them anew, so it is never cleared. */
const SEEN: usize = memory.data(8 << TABLE_BITS, 16);

let searches: u64 = 0;
let queueLength = 0;
let nodesLeft: i64 = 0;

/** Where no row is open on both sides of a line between two columns, each side must take whole pieces. */
function splitsEvenly(field: Field, rows: i32): bool {
  let walls = FULL_ROW >> 1;
  for (let y = 0; y < rows; y++) walls &= field.row(y) | (field.row(y) >> 1);
  for (; walls !== 0; walls &= walls - 1) {
    const left = (2 << ctz(walls)) - 1;
    let empty = 0;
    for (let y = 0; y < rows; y++) empty += popcnt(~field.row(y) & left);
    if ((empty & 3) !== 0) return false;
  }
  return true;
}

function tryPiece(ply: i32, rows: i32, type: i32, next: i32, spare: i32): bool {
  const field = Line.field(ply);
  const child = Line.field(ply + 1);
  const end = listGameMoves(field, type, Line.list(ply));
  for (let at = Line.list(ply); at < end && nodesLeft > 0; at += 4) {
    const move = load<i32>(at);
    if (Move.y(move) + <i32>Move.shape(move).height > rows) continue;
    nodesLeft--;
    const rowsLeft = rows - child.lock(field, move);
    store<i32>(MOVES + (ply << 2), move);
    if (rowsLeft === 0 || fill(ply + 1, rowsLeft, next, spare)) return true;
  }
  return false;
}

function fill(ply: i32, rows: i32, next: i32, spare: i32): bool {
  const field = Line.field(ply);
  if (!splitsEvenly(field, rows)) return false;
  const hash = field.hash((searches << 10) | (ply << 3) | spare);
  const entry = SEEN + ((<usize>(hash >> (64 - TABLE_BITS))) << 3);
  if (load<u64>(entry) === hash) return false;
  store<u64>(entry, hash);

  const piece = next < queueLength ? Line.piece(next) : NO_PIECE;
  if (spare !== NO_PIECE && tryPiece(ply, rows, spare, next + 1, piece)) return true;
  return piece !== NO_PIECE && piece !== spare && tryPiece(ply, rows, piece, next + 1, spare);
}

/** The number of placements left in MOVES; 0 if there is no perfect clear, and -1 if `nodes` were too few to tell. */
export function searchPerfectClear(length: i32, canHold: bool, mostRows: i32, nodes: f64): i32 {
  const field = Line.field(0);
  let filled = 0;
  for (let y = 0; y < field.height; y++) filled += popcnt(field.row(y));
  queueLength = length;
  nodesLeft = <i64>nodes;
  for (let rows = max(field.height, 1); rows <= mostRows; rows++) {
    const empty = rows * WIDTH - filled;
    if (empty === 0 || (empty & 3) !== 0 || empty >> 2 > length) continue;
    searches++;
    // With an empty hold the choice is between the first two pieces, just as if the first were held.
    if (canHold ? fill(0, rows, 1, Line.piece(0)) : fill(0, rows, 0, NO_PIECE)) return empty >> 2;
    if (nodesLeft <= 0) return -1;
  }
  return 0;
}
