import { fitsAt, isFilled, type Stack } from './collision';
import type { SpinRule } from './rules';
import type { Shape } from './shapes';

/** Whether a lock was a spin, and which kind. */
export type Spin = 'none' | 'mini' | 'full';

/** In place of a kick's number, where the last movement was not a turn. */
export const NOT_TURNED = -1;
/** Of a quarter turn. */
const LAST_KICK = 4;

function threeCornerSpin(stack: Stack, shape: Shape, x: number, y: number, kick: number): Spin {
  const point = shape.cells[3]!;
  // The corners on either side of a cell next to the centre.
  const cornersBeside = (dx: number, dy: number) =>
    Number(isFilled(stack, x + dx + dy, y + dy + dx)) + Number(isFilled(stack, x + dx - dy, y + dy - dx));
  const front = cornersBeside(point.x, point.y);
  const back = cornersBeside(-point.x, -point.y);
  if (front + back < 3) return 'none';
  return front === 2 || kick === LAST_KICK ? 'full' : 'mini';
}

/** The spin of a resting shape whose last movement was a turn with this kick. */
export function spinOf(stack: Stack, shape: Shape, x: number, y: number, kick: number, rule: SpinRule): Spin {
  if (kick === NOT_TURNED) return 'none';
  if (shape.type === 'T') return threeCornerSpin(stack, shape, x, y, kick);
  if (rule === 't-spins' || shape.type === 'O') return 'none';
  if (fitsAt(stack, shape, x, y + 1) || fitsAt(stack, shape, x - 1, y) || fitsAt(stack, shape, x + 1, y)) {
    return 'none';
  }
  return rule === 'all-spin' ? 'full' : 'mini';
}
