// A depth-first search for placements that fill the lowest rows exactly, for many queues at once.
// With hold, each turn plays the queue's next piece, or swaps that for the spare one and plays the spare.

import { Field, FULL_ROW } from './field';
import { poll, reportTiling } from './host';
import { Line, MOVES } from './line';
import { listGameMoves } from './moves';
import { NO_PIECE, QueueTree } from './queue-tree';
import { Move } from './shapes';

const TABLE_BITS: i32 = 20;
/** Hashes of what needs no more searching. Each search salts them anew, so it is never cleared. */
const SEEN: usize = memory.data(8 << TABLE_BITS, 16);
const NODES_PER_POLL: i32 = 1 << 13;

let searches: u64 = 0;
let nodes: i64 = 0;
let maxNodes: i64 = 0;
let isStopped = false;
/** Hold may be used from this ply on. */
let firstSwap = 0;

class Seen {
  @inline static salt(ply: i32, node: i32, spare: i32): u64 {
    return (searches << 32) | <u64>((node << 9) | (ply << 3) | spare);
  }

  @inline static entry(hash: u64): usize {
    return SEEN + ((<usize>(hash >> (64 - TABLE_BITS))) << 3);
  }

  @inline static has(hash: u64): bool {
    return load<u64>(Seen.entry(hash)) === hash;
  }

  @inline static add(hash: u64): void {
    store<u64>(Seen.entry(hash), hash);
  }
}

/** Where no row is open on both sides of a line between two columns, each side must take whole pieces. */
function splitsEvenly(field: Field, rows: i32): bool {
  let walls = FULL_ROW >> 1;
  for (let y = 0; y < rows; y++) walls &= field.row(y) | (field.row(y) >> 1);
  for (; walls !== 0; walls &= walls - 1) {
    // Four rows at a time. The search fills nothing above `rows`, and each row has as many cells left of the wall.
    const columns = ctz(walls) + 1;
    const left = <u64>((1 << columns) - 1) * 0x0001_0001_0001_0001;
    let filled = 0;
    for (let y = 0; y < rows; y += 4) filled += <i32>popcnt(load<u64>(field.address(y)) & left);
    if (((rows * columns - filled) & 3) !== 0) return false;
  }
  return true;
}

/** Makes the next ply's field. Returns how many rows are left to clear, or -1 if the move leads nowhere. */
function place(ply: i32, rows: i32, move: i32): i32 {
  if (Move.y(move) + <i32>Move.shape(move).height > rows) return -1;
  nodes++;
  if (nodes > maxNodes) isStopped = true;
  if ((nodes & (NODES_PER_POLL - 1)) === 0) poll();
  const child = Line.field(ply + 1);
  const rowsLeft = rows - child.lock(Line.field(ply), move);
  store<i32>(MOVES + (ply << 2), move);
  return splitsEvenly(child, rowsLeft) ? rowsLeft : -1;
}

/** A bit for each piece that can be played, given those that can come next. */
function playable(ply: i32, next: i32, spare: i32): i32 {
  return (ply >= firstSwap ? next | (1 << spare) : next) & ~(1 << NO_PIECE);
}

/** Marks the queues through `node` that clear the field. Returns how many were not marked before. */
function solveQueues(ply: i32, rows: i32, node: i32, spare: i32): i32 {
  const before = QueueTree.unsolved(node);
  if (rows === 0) {
    QueueTree.solve(node, before);
    return before;
  }
  const field = Line.field(ply);
  const hash = field.hash(Seen.salt(ply, node, spare));
  if (Seen.has(hash)) return 0;
  Seen.add(hash);

  let next = QueueTree.nextPieces(node);
  for (let types = playable(ply, next, spare); types !== 0; types &= types - 1) {
    const type = ctz(types);
    const isSwap = type === spare && ply >= firstSwap;
    const taken = isSwap ? -1 : 1 << type;
    const end = listGameMoves(field, type, Line.list(ply));
    for (let at = Line.list(ply); at < end && (next & taken) !== 0 && !isStopped; at += 4) {
      const rowsLeft = place(ply, rows, load<i32>(at));
      if (rowsLeft < 0) continue;
      for (let pieces = next & taken; pieces !== 0; pieces &= pieces - 1) {
        const child = QueueTree.child(node, ctz(pieces));
        QueueTree.solve(node, solveQueues(ply + 1, rowsLeft, child, isSwap ? ctz(pieces) : spare));
        if (QueueTree.unsolved(child) === 0) next ^= pieces & -pieces;
      }
    }
    if (next === 0) break;
  }
  return before - QueueTree.unsolved(node);
}

/** Of the starting rows that are left, a bit each in `remaining`, those that are now the rows in `picked`. */
function startingRows(remaining: i32, picked: i32): i32 {
  let rows = 0;
  for (; picked !== 0; picked >>= 1, remaining &= remaining - 1) {
    if ((picked & 1) !== 0) rows |= remaining & -remaining;
  }
  return rows;
}

function fullRowsAfter(field: Field, rows: i32, move: i32): i32 {
  const cells = Move.shape(move).rows << Move.x(move);
  let full = 0;
  for (let y = 0; y < rows; y++) {
    const offset = y - Move.y(move);
    const added = <u32>offset < 4 ? <i32>(cells >> (offset << 4)) & FULL_ROW : 0;
    full |= (<i32>((field.row(y) | added) === FULL_ROW)) << y;
  }
  return full;
}

function mix(value: u64): u64 {
  const once = (value ^ (value >> 31)) * 0x9e3779b97f4a7c15;
  const twice = (once ^ (once >> 29)) * 0xd6e8feb86659fd93;
  return twice ^ (twice >> 32);
}

/**
 * Reports the tilings that the queues through `node` can finish, and returns whether there are any.
 * `tiling` is a hash of the pieces so far in their starting rows, which is the same in whatever order they came.
 */
function findTilings(ply: i32, remaining: i32, node: i32, spare: i32, tiling: u64): bool {
  const rows = popcnt(remaining);
  const solved = mix(tiling + mix(rows === 0 ? searches << 32 : Seen.salt(ply, node, spare)));
  if (Seen.has(solved)) return true;
  if (rows === 0) {
    Seen.add(solved);
    reportTiling(tiling, ply);
    return true;
  }
  const field = Line.field(ply);
  const failed = field.hash(Seen.salt(ply, node, spare));
  if (Seen.has(failed)) return false;

  let found = false;
  const next = QueueTree.nextPieces(node);
  for (let types = playable(ply, next, spare); types !== 0; types &= types - 1) {
    const type = ctz(types);
    const isSwap = type === spare && ply >= firstSwap;
    const end = listGameMoves(field, type, Line.list(ply));
    for (let at = Line.list(ply); at < end && !isStopped; at += 4) {
      const move = load<i32>(at);
      const rowsLeft = place(ply, rows, move);
      if (rowsLeft < 0) continue;
      const covered = startingRows(remaining, ((1 << (<i32>Move.shape(move).height)) - 1) << Move.y(move));
      const grown = tiling + mix(((<u64>covered) << 32) | <u64>Move.withoutRowAndSpin(move));
      const cleared = rowsLeft < rows ? startingRows(remaining, fullRowsAfter(field, rows, move)) : 0;
      for (let pieces = isSwap ? next : 1 << type; pieces !== 0; pieces &= pieces - 1) {
        const child = QueueTree.child(node, ctz(pieces));
        if (findTilings(ply + 1, remaining ^ cleared, child, isSwap ? ctz(pieces) : spare, grown))
          found = true;
      }
    }
  }
  Seen.add(found ? solved : failed);
  return found;
}

/**
 * Searches the queues in the tree for clears of exactly `rows` rows. It marks each that has one, and leaves the last
 * found in MOVES; or else it reports every tiling. Returns the placements tried, or -1 past `limit`.
 */
export function searchPerfectClears(rows: i32, swapsFrom: i32, wantsTilings: bool, limit: f64): f64 {
  searches++;
  nodes = 0;
  maxNodes = <i64>min(limit, 1e18);
  isStopped = false;
  firstSwap = swapsFrom;
  if (!splitsEvenly(Line.field(0), rows)) return 0;
  // The first piece of a queue is the spare one. With an empty hold the choice is between the first two pieces,
  // just as if the first were held.
  for (let pieces = QueueTree.nextPieces(0); pieces !== 0; pieces &= pieces - 1) {
    const child = QueueTree.child(0, ctz(pieces));
    if (wantsTilings) findTilings(0, (1 << rows) - 1, child, ctz(pieces), 0);
    else QueueTree.solve(0, solveQueues(0, rows, child, ctz(pieces)));
  }
  return isStopped ? -1 : <f64>nodes;
}
