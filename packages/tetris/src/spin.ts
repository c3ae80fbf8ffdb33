import { isFilled, type Stack } from './collision';
import type { Shape } from './shapes';

/** Whether a lock was a T-spin, and which kind. */
export type Spin = 'none' | 'mini' | 'full';

/** In place of a kick's index, where the last movement was not a turn. */
export const NOT_TURNED = -1;
const LAST_KICK = 4;

/** The three-corner rule, for a shape about to lock whose last movement was a turn with this kick. */
export function spinOf(stack: Stack, shape: Shape, x: number, y: number, kick: number): Spin {
  if (shape.type !== 'T' || kick === NOT_TURNED) return 'none';
  const point = shape.cells[3]!;
  // The corners on either side of a cell next to the centre.
  const cornersBeside = (dx: number, dy: number) =>
    Number(isFilled(stack, x + dx + dy, y + dy + dx)) + Number(isFilled(stack, x + dx - dy, y + dy - dx));
  const front = cornersBeside(point.x, point.y);
  const back = cornersBeside(-point.x, -point.y);
  if (front + back < 3) return 'none';
  return front === 2 || kick === LAST_KICK ? 'full' : 'mini';
}
