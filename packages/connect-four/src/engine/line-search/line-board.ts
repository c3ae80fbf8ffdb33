import { type EncodedPosition, openColumns } from '../encoding';
import { type Lines, linesOf } from './lines';

/** 0 is the side to move where the search begins. */
export type Side = 0 | 1;

/** What an open line is worth to its owner, by the number of pieces that it lacks. */
const WORTH_BY_LACK = [0, 24, 12, 4, 1];

/** What a threat is worth on a row that falls to its owner when the board fills up, and on any other. */
const THREAT_ON_OWN_ROW = 60;
const THREAT_ELSEWHERE = 15;

/**
 * A mutable board that keeps count of each side's pieces in every line, and from that its threats
 * and an estimate of who stands better. A cell is row * cols + col. Rows count from the bottom.
 */
export class LineBoard {
  empties: number;
  /** How many lines somebody could still complete. */
  openLines: number;
  /**
   * The two halves of a hash of all that decides the rest of the game: which cells are filled, and which lines
   * each side can no longer complete. Positions that differ only in discs that no longer matter share it.
   */
  hashLow = 1;
  hashHigh = 1;
  /** For side 0. */
  private balance = 0;
  /** For each side, how many cells would complete a line. */
  readonly threatCount = new Int32Array(2);

  private readonly lines: Lines;
  /** Each of these has the entries of the two sides next to each other. */
  private readonly pieces: Uint8Array;
  private readonly threats: Uint8Array;
  /** With one empty cell left in a line, this is that cell. */
  private readonly emptySums: Int32Array;
  private readonly worth: Int32Array;

  readonly cols: number;
  private readonly cellCount: number;
  /** In each column, the cell on which a disc would land. */
  private readonly landing: Int32Array;
  private readonly columns: readonly number[];
  /** The side that gets the top cell of the last column to fill. */
  private readonly lastToMove: number;

  constructor(position: EncodedPosition) {
    const { shape, heights, movers } = position;
    this.cols = shape.cols;
    this.cellCount = shape.rows * shape.cols;
    this.columns = openColumns(position);
    this.lastToMove = 1 - (position.empties & 1);
    this.landing = Int32Array.from(heights.keys());
    this.lines = linesOf(shape);
    this.empties = this.cellCount;
    this.openLines = this.lines.cellSums.length;
    this.pieces = new Uint8Array(2 * this.openLines);
    this.threats = new Uint8Array(2 * this.empties);
    this.emptySums = this.lines.cellSums.slice();
    this.worth = Int32Array.from({ length: shape.connect + 1 }, (_, count) =>
      count === 0 ? 0 : (WORTH_BY_LACK[shape.connect - count] ?? 1),
    );
    if (shape.connect === 1) this.threats.fill(1);
    for (const [col, height] of heights.entries()) {
      for (let row = 0; row < height; row++)
        this.place(row * this.cols + col, (movers[col]! >> row) & 1 ? 0 : 1);
    }
  }

  /** Writes the cells that may be played into `cells` from `start` on, and returns where they end. */
  listMoves(cells: Int32Array, start: number): number {
    let end = start;
    for (const col of this.columns)
      if (this.landing[col]! < this.cellCount) cells[end++] = this.landing[col]!;
    return end;
  }

  columnOf(cell: number): number {
    return cell % this.cols;
  }

  /** Whether a piece of this side on this empty cell would complete a line. */
  wins(cell: number, side: Side): boolean {
    return this.threats[2 * cell + side] !== 0;
  }

  /** How well this side stands, when it is to move and nothing is urgent. */
  estimate(side: Side): number {
    return side ? -this.balance : this.balance;
  }

  /** How much a piece here would add to this side's lines and take from the other's. */
  gain(cell: number, side: Side): number {
    const { firstThrough, through } = this.lines;
    const { pieces, worth } = this;
    let gain = 0;
    for (let index = firstThrough[cell]!; index < firstThrough[cell + 1]!; index++) {
      const own = pieces[2 * through[index]! + side]!;
      const other = pieces[2 * through[index]! + 1 - side]!;
      if (other === 0) gain += worth[own + 1]! - worth[own]!;
      else if (own === 0) gain += worth[other]!;
    }
    return gain;
  }

  place(cell: number, side: Side): void {
    this.change(cell, side, 1);
    this.landing[this.columnOf(cell)] = cell + this.cols;
  }

  /** Takes back the last `place`. */
  remove(cell: number, side: Side): void {
    this.change(cell, side, -1);
    this.landing[this.columnOf(cell)] = cell;
  }

  private change(cell: number, side: Side, sign: 1 | -1): void {
    const { firstThrough, through } = this.lines;
    const { pieces, worth, emptySums } = this;
    const lacksOne = this.lines.shape.connect - 1;
    let gain = 0;
    for (let index = firstThrough[cell]!; index < firstThrough[cell + 1]!; index++) {
      const line = through[index]!;
      // These three are as they stand without the piece, whichever way the change goes.
      const own = pieces[2 * line + side]! + (sign >> 1);
      const other = pieces[2 * line + 1 - side]!;
      const emptySum = emptySums[line]! - (sign >> 1) * cell;
      pieces[2 * line + side]! += sign;
      emptySums[line]! -= sign * cell;
      if (own === 0) this.toggleHash(-1 - 2 * line - side);
      if (other === 0) {
        gain += worth[own + 1]! - worth[own]!;
        if (own + 1 === lacksOne) this.changeThreat(emptySum - cell, side, sign);
      } else if (own === 0) {
        gain += worth[other]!;
        this.openLines -= sign;
        if (other === lacksOne) this.changeThreat(cell, 1 - side, -sign);
      }
    }
    this.balance += side ? -sign * gain : sign * gain;
    this.empties -= sign;
    this.toggleHash(cell + 1);
  }

  private toggleHash(feature: number): void {
    this.hashLow ^= scramble(2 * feature);
    this.hashHigh ^= scramble(2 * feature + 1);
  }

  private changeThreat(cell: number, side: number, sign: number): void {
    const before = this.threats[2 * cell + side]!;
    this.threats[2 * cell + side] = before + sign;
    if (before !== 0 && before + sign !== 0) return;
    this.threatCount[side]! += sign;
    const rowsAbove = Math.floor((this.cellCount - 1 - cell) / this.cols);
    const worth = ((rowsAbove + this.lastToMove) & 1) === side ? THREAT_ON_OWN_ROW : THREAT_ELSEWHERE;
    this.balance += side ? -sign * worth : sign * worth;
  }
}

/** Stands in for a table of random numbers. */
function scramble(seed: number): number {
  let bits = Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
