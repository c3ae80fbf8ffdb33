// The kernel's values, as in assembly/tactics.ts: a win that ends the game n plies from the root is WIN - n,
// a loss its negative, and a draw 0. Estimates lie between -DECIDED and DECIDED.

export const WIN = 30000;
export const DECIDED = WIN - 1000;

/** Estimates in a unit of log odds, as in assembly/network/index.ts. */
export const VALUE_UNIT = 200;
/** The estimate that is shown as a score of one half: three points in four. */
const HALF_SURE = 220;

export function isDecided(value: number): boolean {
  return Math.abs(value) > DECIDED;
}

export function pliesOf(value: number): number {
  return WIN - Math.abs(value);
}

/** The values that a game from the root can really end with. */
export class Outcomes {
  constructor(
    readonly empties: number,
    private readonly misere: boolean,
  ) {}

  /** The least of them that is no less than `value`. */
  atLeast(value: number): number {
    return this.round(value, this.misere ? 0 : 1);
  }

  /** The greatest of them that is no more than `value`. */
  atMost(value: number): number {
    return 0 - this.round(-value, this.misere ? 1 : 0);
  }

  /** The public score of a proven value or an estimate. */
  score(value: number): number {
    if (!isDecided(value)) return value / (Math.abs(value) + HALF_SURE);
    return Math.sign(value) * ((this.empties + 2 - pliesOf(value)) >> 1);
  }

  /** Rounds up, for a side whose wins take an odd (1) or even (0) number of plies. */
  private round(value: number, winParity: number): number {
    if (value > 0) {
      const plies = Math.min(pliesOf(value), this.empties);
      return WIN - (plies % 2 === winParity ? plies : plies - 1);
    }
    const least = Math.max(pliesOf(value), 1);
    const plies = least % 2 === winParity ? least + 1 : least;
    return plies > this.empties ? 0 : plies - WIN;
  }
}
