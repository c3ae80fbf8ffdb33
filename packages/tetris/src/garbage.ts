import { createRandom, type Random } from '@gridgames/core';
import { BOARD_WIDTH } from './collision';

/** How many rows of cheese are on the board at once. */
const CHEESE_HEIGHT = 10;

/** Seeded columns, drawn as they are needed. They never change, so copies of a game share them. */
class Holes {
  private readonly drawn: number[] = [];
  private random: Random | null = null;

  constructor(
    private readonly seed: string,
    private readonly mayRepeat: boolean,
  ) {}

  at(index: number): number {
    const { drawn } = this;
    this.random ??= createRandom(this.seed);
    while (drawn.length <= index) {
      if (this.mayRepeat || drawn.length === 0) drawn.push(this.random.int(BOARD_WIDTH));
      else drawn.push((drawn.at(-1)! + 1 + this.random.int(BOARD_WIDTH - 1)) % BOARD_WIDTH);
    }
    return drawn[index]!;
  }
}

/** The garbage that waits to enter a board, oldest first. */
export class GarbageQueue {
  /** Rows waiting. */
  pending = 0;
  private received = 0;
  private oldest = 0;
  private takenFromOldest = 0;

  private constructor(
    private readonly holes: Holes,
    /** The rows of every attack so far. Checkpoints share it, so they are small however many attacks wait. */
    private readonly attacks: number[],
  ) {}

  static create(seed: number | string): GarbageQueue {
    // Not the bag's generator: being attacked must not change the pieces.
    return new GarbageQueue(new Holes(`garbage:${seed}`, true), []);
  }

  /** A copy. Giving it other attacks than this one got spoils the copies that are further on. */
  clone(): GarbageQueue {
    return Object.assign(new GarbageQueue(this.holes, this.attacks), this);
  }

  receive(rows: number): void {
    this.attacks[this.received++] = rows;
    this.pending += rows;
  }

  /** Removes up to this many rows, and returns the hole of each. */
  take(maxRows: number): number[] {
    const holes: number[] = [];
    while (holes.length < maxRows && this.pending > 0) {
      holes.push(this.holes.at(this.oldest));
      this.pending--;
      if (++this.takenFromOldest === this.attacks[this.oldest]) {
        this.oldest++;
        this.takenFromOldest = 0;
      }
    }
    return holes;
  }
}

/** The rows of a cheese race. No hole is right above another. */
export class Cheese {
  private readonly holes: Holes;

  constructor(
    seed: number | string,
    private readonly rows: number,
  ) {
    this.holes = new Holes(`cheese:${seed}`, false);
  }

  /** The holes of the rows that top a board up, given the garbage rows that it has cleared and that it still has. */
  refill(cleared: number, onBoard: number): number[] {
    const risen = cleared + onBoard;
    const length = Math.min(CHEESE_HEIGHT - onBoard, this.rows - risen);
    return Array.from({ length }, (_, row) => this.holes.at(risen + row));
  }
}
