import { createRandom, type Random } from '@gridgames/core';
import { BOARD_WIDTH } from './collision';

// Every attack of a game. It only grows, so a replay's checkpoints share it, however many attacks wait.
interface AttackHistory {
  readonly seed: number | string;
  random: Random | null;
  readonly attacks: { readonly rows: number; readonly hole: number }[];
}

/** The garbage that waits to enter a board, oldest first. */
export class GarbageQueue {
  /** Rows waiting. */
  pending = 0;
  private received = 0;
  private oldest = 0;
  private takenFromOldest = 0;

  private constructor(private readonly history: AttackHistory) {}

  static create(seed: number | string): GarbageQueue {
    return new GarbageQueue({ seed, random: null, attacks: [] });
  }

  /** A copy that must be given the same attacks as this one. */
  clone(): GarbageQueue {
    return Object.assign(new GarbageQueue(this.history), this);
  }

  receive(rows: number): void {
    const { history } = this;
    if (this.received++ === history.attacks.length) {
      // Not the bag's generator: being attacked must not change the pieces.
      history.random ??= createRandom(`garbage:${history.seed}`);
      history.attacks.push({ rows, hole: history.random.int(BOARD_WIDTH) });
    }
    this.pending += rows;
  }

  /** Removes up to this many rows, and returns the hole of each. */
  take(most: number): number[] {
    const holes: number[] = [];
    while (holes.length < most && this.pending > 0) {
      const attack = this.history.attacks[this.oldest]!;
      holes.push(attack.hole);
      this.pending--;
      if (++this.takenFromOldest === attack.rows) {
        this.oldest++;
        this.takenFromOldest = 0;
      }
    }
    return holes;
  }
}
