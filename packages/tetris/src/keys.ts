import { checkChoice } from '@gridgames/core';

/** What a player can do: one key each. `rotate-180` does nothing unless the rotation is 'srs+'. */
export type Action =
  'left' | 'right' | 'soft-drop' | 'hard-drop' | 'rotate-cw' | 'rotate-ccw' | 'hold' | 'rotate-180';

/** Every action. */
export const ACTIONS: readonly Action[] = /* @__PURE__ */ Object.freeze([
  'left',
  'right',
  'soft-drop',
  'hard-drop',
  'rotate-cw',
  'rotate-ccw',
  'hold',
  'rotate-180',
]);

// A key is an index into ACTIONS.
export const LEFT = 0;
export const RIGHT = 1;
export const SOFT_DROP = 2;
export const HARD_DROP = 3;
export const ROTATE_CW = 4;
export const ROTATE_CCW = 5;
export const HOLD = 6;
export const ROTATE_180 = 7;

// A switch, since it runs for every input and is several times as fast as a search of ACTIONS.
export function keyOf(action: Action): number {
  // biome-ignore format: a table
  switch (action) {
    case 'left': return LEFT;
    case 'right': return RIGHT;
    case 'soft-drop': return SOFT_DROP;
    case 'hard-drop': return HARD_DROP;
    case 'rotate-cw': return ROTATE_CW;
    case 'rotate-ccw': return ROTATE_CCW;
    case 'hold': return HOLD;
    default: return ACTIONS.indexOf(checkChoice('An action', action, ACTIONS));
  }
}

/** Which keys are down, and when a held direction repeats. It outlives each piece, and so does the charge. */
export class Keys {
  /** The direction that repeats: -1, 1, or 0 for none. */
  direction = 0;
  /** When it next does so. */
  repeatAt = 0;
  private down = 0;

  constructor(
    private readonly das: number,
    private readonly arr: number,
  ) {}

  clone(): Keys {
    return Object.assign(new Keys(this.das, this.arr), this);
  }

  isDown(key: number): boolean {
    return (this.down & (1 << key)) !== 0;
  }

  press(key: number, now: number): void {
    this.down |= 1 << key;
    if (key === LEFT || key === RIGHT) this.charge(key === LEFT ? -1 : 1, now);
  }

  release(key: number, now: number): void {
    this.down &= ~(1 << key);
    if (key === LEFT && this.direction < 0) this.charge(this.isDown(RIGHT) ? 1 : 0, now);
    else if (key === RIGHT && this.direction > 0) this.charge(this.isDown(LEFT) ? -1 : 0, now);
  }

  /** Moves on to `now`, and says whether a repeat falls on it. Earlier ones, which were blocked, are dropped. */
  advanceTo(now: number): boolean {
    if (this.direction === 0 || now < this.repeatAt) return false;
    if (this.arr === 0) return true;
    const sinceRepeat = (now - this.repeatAt) % this.arr;
    this.repeatAt = now - sinceRepeat + this.arr;
    return sinceRepeat === 0;
  }

  private charge(direction: number, now: number): void {
    this.direction = direction;
    // A repeat needs time to pass, so that a tap is one shift even with no DAS.
    this.repeatAt = now + Math.max(this.das, 1);
  }
}
