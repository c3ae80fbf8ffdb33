// The principal variation found from a node, kept by the depth that remains there: a length, then squares, without passes.

import { PV, workspace } from './workspace';

const LINE_BYTES = 256;

export function pvAt(depth: i32): usize {
  return workspace + PV + depth * LINE_BYTES;
}

export function clearPv(depth: i32): void {
  store<u8>(pvAt(depth), 0);
}

/** The line at `depth` becomes this move, followed by the line that its search just left one level down. */
export function extendPv(depth: i32, square: i32): void {
  const rest = pvAt(depth - 1);
  const length = load<u8>(rest);
  store<u8>(pvAt(depth), length + 1);
  store<u8>(pvAt(depth), square, 1);
  memory.copy(pvAt(depth) + 2, rest + 1, length);
}
