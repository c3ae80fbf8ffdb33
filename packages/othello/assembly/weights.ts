// Reads the weights file, which tools/weights-file.ts writes and docs/othello-engine.md describes.

import { LANES, ROWS, STAGE_LANES, TWINS, WEIGHTS } from './evaluation';

let file: usize = 0;
let bitsRead: usize = 0;

/** At least the next 57 bits, the first one lowest. */
function peek(): u64 {
  return load<u64>(file + (bitsRead >> 3)) >> (bitsRead & 7);
}

function readFlag(): bool {
  const flag = (peek() & 1) !== 0;
  bitsRead++;
  return flag;
}

function readSigned(): i32 {
  const bits = peek();
  const width = <i32>ctz(bits);
  bitsRead += 2 * width + 1;
  const rank = (1 << width) | (<i32>(bits >> (width + 1)) & ((1 << width) - 1));
  return rank & 1 ? -(rank >> 1) : rank >> 1;
}

export function unpackWeights(start: usize): void {
  file = start;
  bitsRead = 0;
  for (let row = 0; row < ROWS; row++) {
    const lanes = WEIGHTS + row * LANES;
    const twin = load<i32>(TWINS + row * 4);
    store<u64>(lanes, twin < row ? load<u64>(WEIGHTS + twin * LANES) : 0);
    if (twin < row || !readFlag()) continue;
    for (let lane = 0, weight = 0; lane < LANES; lane++) {
      weight = (lane === STAGE_LANES ? 0 : weight) + readSigned();
      store<i8>(lanes + lane, weight);
    }
  }
}
