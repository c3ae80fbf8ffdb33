import type { Action } from '../keys';
import type { Piece } from '../pieces';
import type { Spin } from '../spin';

/** Where a piece locks, and whether that is a spin. */
export interface Placement {
  readonly piece: Piece;
  readonly spin: Spin;
}

/** A placement, and the inputs that play it. */
export interface BotMove extends Placement {
  readonly actions: readonly Action[];
}

export const SPINS: readonly Spin[] = ['none', 'mini', 'full'];
