// A shape is a cell's four patterns for one side, four bits each. Its level is the strongest of them, where two fours
// count as an open four. In renju, a shape that may be a foul for Black counts as a four at most.

import { FIVE, FOUL, FOUR, OPEN_FOUR, OPEN_THREE } from './patterns';
import { BLACK, renju, WHITE } from './rules';

export const SHAPES = 1 << 16;

/** By side and shape. */
const levels = memory.data(2 * SHAPES);
const suspects = memory.data(SHAPES);

export class Shape {
  @inline static level(shape: i32, side: i32): i32 {
    return load<u8>(levels + side * SHAPES + shape);
  }

  /** Whether it may be a foul for Black in renju. A white stone never makes a shape suspect. */
  @inline static isSuspect(shape: i32): bool {
    return load<bool>(suspects + shape);
  }

  @inline static pattern(shape: i32, direction: i32): i32 {
    return (shape >> (4 * direction)) & 15;
  }
}

export function rankShapes(): void {
  for (let shape = 1; shape < SHAPES; shape++) {
    const pattern = shape & 15;
    const others = Shape.level(shape >> 4, WHITE);
    const level = pattern === FOUR && others === FOUR ? OPEN_FOUR : max(pattern, others);
    store<u8>(levels + BLACK * SHAPES + shape, level);
    store<u8>(levels + WHITE * SHAPES + shape, level);
  }
  if (renju) for (let shape = 1; shape < SHAPES; shape++) rankForBlack(shape);
}

function rankForBlack(shape: i32): void {
  let threes = 0;
  let fours = 0;
  let makesFive = false;
  for (let direction = 0; direction < 4; direction++) {
    const pattern = Shape.pattern(shape, direction);
    if (pattern === FIVE) makesFive = true;
    else if (pattern >= FOUR) fours += pattern === FOUL ? 2 : 1;
    else if (pattern >= OPEN_THREE) threes++;
  }
  const isSuspect = !makesFive && (fours > 1 || threes > 1);
  store<bool>(suspects + shape, isSuspect);
  if (makesFive) store<u8>(levels + BLACK * SHAPES + shape, FIVE);
  else if (isSuspect) store<u8>(levels + BLACK * SHAPES + shape, min(Shape.level(shape, BLACK), FOUR));
}
