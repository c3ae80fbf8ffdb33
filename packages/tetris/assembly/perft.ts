import { Line } from './line';
import { countMoves, LOW_SPAWN_Y, listMoves } from './moves';

/** The sequences of placements of the pieces from `ply` up to `length`. It stops soon after passing `limit`. */
export function countSequences(ply: i32, length: i32, limit: u64): u64 {
  const field = Line.field(ply);
  if (ply === length - 1) return countMoves(field, Line.piece(ply), LOW_SPAWN_Y);
  const child = Line.field(ply + 1);
  const end = listMoves(field, Line.piece(ply), LOW_SPAWN_Y, false, Line.list(ply));
  let total: u64 = 0;
  for (let at = Line.list(ply); at < end && total <= limit; at += 4) {
    child.lock(field, load<i32>(at));
    total += countSequences(ply + 1, length, limit - total);
  }
  return total;
}
