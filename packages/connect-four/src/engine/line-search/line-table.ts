import type { LineBoard } from './line-board';

/**
 * Four words an entry: the two halves of the hash, the value, and the cell, depth and bound
 * packed together.
 */
const WORDS = 4;

export const AT_LEAST = 1;
export const AT_MOST = 2;

/** The depth of an entry whose search met only finished games. */
export const TO_THE_END = 0x7ff;

/** What the line search remembers. Entries are told apart by 64 bits of hash, and the latest always wins. */
export class LineTable {
  private readonly words: Int32Array;
  private readonly mask: number;

  constructor(
    private readonly board: LineBoard,
    sizeLog2: number,
  ) {
    this.words = new Int32Array(WORDS << sizeLog2);
    this.mask = (1 << sizeLog2) - 1;
  }

  /** The entry of the current position, or -1. */
  find(): number {
    const entry = (this.board.hashLow & this.mask) * WORDS;
    return this.words[entry] === this.board.hashLow && this.words[entry + 1] === this.board.hashHigh
      ? entry
      : -1;
  }

  value(entry: number): number {
    return this.words[entry + 2]!;
  }

  cell(entry: number): number {
    return this.words[entry + 3]! >> 13;
  }

  depth(entry: number): number {
    return (this.words[entry + 3]! >> 2) & TO_THE_END;
  }

  /** `AT_LEAST`, `AT_MOST` or both. */
  bound(entry: number): number {
    return this.words[entry + 3]! & 3;
  }

  save(value: number, cell: number, depth: number, bound: number): void {
    const entry = (this.board.hashLow & this.mask) * WORDS;
    this.words[entry] = this.board.hashLow;
    this.words[entry + 1] = this.board.hashHigh;
    this.words[entry + 2] = value;
    this.words[entry + 3] = (cell << 13) | (depth << 2) | bound;
  }
}
