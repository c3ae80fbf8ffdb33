import {
  checkChoice,
  checkInteger,
  createRandom,
  describeValue,
  GameError,
  type Random,
} from '@gridgames/core';
import { PIECE_TYPES, type PieceType } from './pieces';

const MAX_SEED_LENGTH = 1000;
const MAX_PIECES = 100_000;

/** A frozen array is slow to index. */
const TYPES = /* @__PURE__ */ PIECE_TYPES.slice();

/** By a bit for each of PIECE_TYPES. A game asks at every piece, so each is made once. */
const pieceSets: (readonly PieceType[])[] = [];

function makePieceSet(set: number): readonly PieceType[] {
  pieceSets[set] = Object.freeze(PIECE_TYPES.filter((_, bit) => set & (1 << bit)));
  return pieceSets[set];
}

// Bags form a chain that only grows at its end, so copies of a queue can share it and its generator.
interface Bag {
  readonly pieces: readonly PieceType[];
  /** A seeded bag's pieces as their places in PIECE_TYPES. Null for the given first pieces. */
  readonly order: readonly number[] | null;
  next: Bag | null;
}

/** Pieces in order: a list, or their letters as text, in either case and with any spaces or commas. */
export type Queue = readonly PieceType[] | string;

/** Returns a queue as a new list, and refuses anything else. */
export function checkPieceTypes(queue: unknown): PieceType[] {
  const pieces = typeof queue === 'string' ? queue.replace(/[\s,]+/g, '').toUpperCase() : queue;
  if (typeof pieces !== 'string' && !Array.isArray(pieces)) {
    throw new GameError('invalid-options', `A queue must be an array or text, not ${describeValue(pieces)}.`);
  }
  if (pieces.length > MAX_PIECES) {
    throw new GameError('too-large', `A queue has at most ${MAX_PIECES} pieces, not ${pieces.length}.`);
  }
  if (pieces.length === 0) return [];
  return Array.from(pieces, (type, index) =>
    checkChoice(`The queue's piece ${index + 1}`, type, PIECE_TYPES),
  );
}

export function checkSeed(seed: unknown): number | string {
  if (typeof seed === 'string' ? seed.length <= MAX_SEED_LENGTH : Number.isFinite(seed)) {
    return seed as number | string;
  }
  const allowed = `a finite number or text of up to ${MAX_SEED_LENGTH} characters`;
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
 * console.log(queue.take(), queue.peek(7)); // T ['T', 'I', 'O', 'J', 'S', 'Z', 'L']
 * ```
 */
export class PieceQueue {
  private constructor(
    private readonly random: Random,
    private bag: Bag,
    private index: number,
  ) {}

  /** A queue that deals `first`, up to 100,000 pieces, and then whole bags. */
  static create(seed: number | string, first: Queue = []): PieceQueue {
    return new PieceQueue(
      createRandom(checkSeed(seed)),
      { pieces: checkPieceTypes(first), order: null, next: null },
      0,
    );
  }

  /** The next pieces, up to 100,000, without taking them. */
  peek(count: number): readonly PieceType[] {
    checkInteger('count', count, 0, MAX_PIECES);
    const pieces = new Array<PieceType>(count);
    let { bag, index } = this;
    for (let place = 0; place < count; place++) {
      if (index === bag.pieces.length) {
        bag = this.nextBag(bag);
        index = 0;
      }
      pieces[place] = bag.pieces[index++]!;
    }
    return pieces;
  }

  /**
   * The pieces that can come right after the next `count`, as one who counts the bags knows: the rest of that bag,
   * in the order of `PIECE_TYPES`. All seven, while the given first pieces last.
   */
  bagAfter(count: number): readonly PieceType[] {
    let { bag } = this;
    let index = this.index + checkInteger('count', count, 0, MAX_PIECES);
    for (; index >= bag.pieces.length; bag = this.nextBag(bag)) index -= bag.pieces.length;
    const { order } = bag;
    if (!order) return PIECE_TYPES;
    let set = 0;
    for (; index < order.length; index++) set |= 1 << order[index]!;
    return pieceSets[set] ?? makePieceSet(set);
  }

  /** Removes and returns the next piece. */
  take(): PieceType {
    if (this.index === this.bag.pieces.length) {
      this.bag = this.nextBag(this.bag);
      this.index = 0;
    }
    return this.bag.pieces[this.index++]!;
  }

  /** A queue that will deal the same pieces. Taking from one leaves the other as it is. */
  clone(): PieceQueue {
    return new PieceQueue(this.random, this.bag, this.index);
  }

  private nextBag(bag: Bag): Bag {
    bag.next ??= this.shuffle();
    return bag.next;
  }

  // Fisher-Yates. Saved replays depend on the exact order of these draws.
  private shuffle(): Bag {
    const order = [0, 1, 2, 3, 4, 5, 6];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.random.int(last + 1);
      const piece = order[other]!;
      order[other] = order[last]!;
      order[last] = piece;
    }
    const pieces: PieceType[] = [];
    for (const piece of order) pieces.push(TYPES[piece]!);
    return { pieces, order, next: null };
  }
}
