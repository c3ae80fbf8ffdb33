// The best line found from a node, kept by the depth that remains there: a length, then squares, without passes.

const MOST_DEPTH = 255;
const LINE_BYTES = MOST_DEPTH + 1;
const LINES = memory.data((MOST_DEPTH + 1) * LINE_BYTES);

export function lineAt(depth: i32): usize {
  return LINES + depth * LINE_BYTES;
}

export function clearLine(depth: i32): void {
  store<u8>(lineAt(depth), 0);
}

/** The line at `depth` becomes this move, followed by the line that its search just left one level down. */
export function extendLine(depth: i32, square: i32): void {
  const rest = lineAt(depth - 1);
  const length = load<u8>(rest);
  store<u8>(lineAt(depth), length + 1);
  store<u8>(lineAt(depth), square, 1);
  memory.copy(lineAt(depth) + 2, rest + 1, length);
}
