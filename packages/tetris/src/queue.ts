import {
  checkChoice,
  checkInteger,
  createRandom,
  describeValue,
  GameError,
  type Random,
} from '@gridgames/core';
import { PIECE_TYPES, type PieceType } from './pieces';

const LONGEST_SEED = 1000;
const MOST_PIECES = 100_000;

// Bags form a chain that only grows at its end, so copies of a queue can share it and its generator.
interface Bag {
  readonly pieces: readonly PieceType[];
  next: Bag | null;
}

/** Returns a copy of a list of piece types, and refuses anything else. */
export function checkPieceTypes(pieces: unknown): PieceType[] {
  if (!Array.isArray(pieces)) {
    throw new GameError('invalid-options', `A queue must be an array, not ${describeValue(pieces)}.`);
  }
  if (pieces.length > MOST_PIECES) {
    throw new GameError('too-large', `A queue has at most ${MOST_PIECES} pieces, not ${pieces.length}.`);
  }
  return Array.from(pieces, (type, index) =>
    checkChoice(`The queue's piece ${index + 1}`, type, PIECE_TYPES),
  );
}

export function checkSeed(seed: unknown): number | string {
  if (typeof seed === 'string' ? seed.length <= LONGEST_SEED : Number.isFinite(seed)) {
    return seed as number | string;
  }
  const allowed = `a finite number or text of up to ${LONGEST_SEED} characters`;
  throw new GameError('invalid-options', `A seed must be ${allowed}, not ${describeValue(seed)}.`);
}

/**
 * The seeded 7-bag, after any given pieces: a shuffle of the seven pieces, then another.
 * A seed deals the same pieces in every release, and the same as a game with that seed.
 *
 * ```ts
 * import { PieceQueue } from '@gridgames/tetris';
 *
 * const queue = PieceQueue.create(42, ['T']);
 * console.log(queue.take(), queue.peek(7)); // T, then each piece once
 * ```
 */
export class PieceQueue {
  private constructor(
    private readonly random: Random,
    private bag: Bag,
    private index: number,
  ) {}

  /** A queue that deals `first`, up to 100,000 pieces, and then whole bags. */
  static create(seed: number | string, first: readonly PieceType[] = []): PieceQueue {
    return new PieceQueue(createRandom(checkSeed(seed)), { pieces: checkPieceTypes(first), next: null }, 0);
  }

  /** The next pieces, up to 100,000, without taking them. */
  peek(count: number): readonly PieceType[] {
    checkInteger('count', count, 0, MOST_PIECES);
    const pieces = new Array<PieceType>(count);
    let { bag, index } = this;
    for (let place = 0; place < count; place++) {
      if (index === bag.pieces.length) {
        bag = this.bagAfter(bag);
        index = 0;
      }
      pieces[place] = bag.pieces[index++]!;
    }
    return pieces;
  }

  /** Removes and returns the next piece. */
  take(): PieceType {
    if (this.index === this.bag.pieces.length) {
      this.bag = this.bagAfter(this.bag);
      this.index = 0;
    }
    return this.bag.pieces[this.index++]!;
  }

  /** A queue that will deal the same pieces. Taking from one leaves the other as it is. */
  clone(): PieceQueue {
    return new PieceQueue(this.random, this.bag, this.index);
  }

  private bagAfter(bag: Bag): Bag {
    bag.next ??= { pieces: this.shuffle(), next: null };
    return bag.next;
  }

  // Fisher-Yates. Saved replays depend on the exact order of these draws.
  private shuffle(): PieceType[] {
    const pieces = [...PIECE_TYPES];
    for (let last = pieces.length - 1; last > 0; last--) {
      const other = this.random.int(last + 1);
      const piece = pieces[other]!;
      pieces[other] = pieces[last]!;
      pieces[last] = piece;
    }
    return pieces;
  }
}
