import { Move } from './shapes';

export const WIDTH: i32 = 10;
export const HEIGHT: i32 = 40;
export const VISIBLE_HEIGHT: i32 = 20;
export const FULL_ROW: i32 = 0x3ff;
export const FIELD_BYTES: i32 = 128;

const ROWS_AT: usize = 32;
const EACH_ROW: u64 = 0x0001_0001_0001_0001;

/**
 * A board, and what the bot knows of the game there. Its rows follow these fields: 16 bits each from the
 * floor up, bit x for column x, so that one vector holds eight. A full row lies below them, and eight above.
 */
@unmanaged
export class Field {
  height: i32;
  /** What the placements that led here earned. */
  reward: f32;
  /** Which of the choices was the first of those placements. */
  choice: i32;
  /** Garbage rows that wait, and those that have entered since the search began. */
  pending: i32;
  risen: i32;
  /** The piece that can be played in place of the next one. */
  spare: u8;
  combo: u8;
  backToBack: bool;
  /** Only a puzzle starts so. */
  hasFullRows: bool;

  @inline static at(array: usize, index: i32): Field {
    return changetype<Field>(array + index * FIELD_BYTES);
  }

  @inline address(y: i32): usize {
    return changetype<usize>(this) + ROWS_AT + (y << 1);
  }

  @inline row(y: i32): i32 {
    return load<u16>(this.address(y));
  }

  @inline eightRows(y: i32): v128 {
    return v128.load(this.address(y));
  }

  /** Completes a field whose rows the host has written. */
  enclose(): void {
    store<u16>(this.address(-1), FULL_ROW);
    v128.store(this.address(HEIGHT), i16x8.splat(<i16>FULL_ROW));
    this.height = 0;
    this.hasFullRows = false;
    for (let y = 0; y < HEIGHT; y++) {
      if (this.row(y) !== 0) this.height = y + 1;
      if (this.row(y) === FULL_ROW) this.hasFullRows = true;
    }
  }

  @inline copy(source: Field): void {
    const from = changetype<usize>(source);
    const to = changetype<usize>(this);
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
    v128.store(to, v128.load(from, 64), 64);
    v128.store(to, v128.load(from, 80), 80);
    v128.store(to, v128.load(from, 96), 96);
    v128.store(to, v128.load(from, 112), 112);
  }

  /** Becomes `source` with a piece locked on it. Returns the number of rows cleared. */
  @inline lock(source: Field, move: i32): i32 {
    const shape = Move.shape(move);
    const y = Move.y(move);
    const rows = load<u64>(source.address(y)) | (shape.rows << Move.x(move));
    const height = max(source.height, y + <i32>shape.height);
    this.copy(source);
    store<u64>(this.address(y), rows);
    this.height = height;
    // Adding 1 to a full row carries into bit 10.
    const mayClear = ((rows + EACH_ROW) & (EACH_ROW << WIDTH)) !== 0 || source.hasFullRows;
    return mayClear ? this.clearRows() : 0;
  }

  private clearRows(): i32 {
    const height = this.height;
    let kept = 0;
    for (let y = 0; y < height; y++) {
      const row = this.row(y);
      store<u16>(this.address(y), 0);
      store<u16>(this.address(kept), row === FULL_ROW ? 0 : row);
      kept += <i32>(row !== FULL_ROW);
    }
    const cleared = height - kept;
    while (kept > 0 && this.row(kept - 1) === 0) kept--;
    this.height = kept;
    this.hasFullRows = false;
    return cleared;
  }

  /** Of the cells and of `salt`. */
  @inline hash(salt: u64): u64 {
    let hash = (salt + 1) * 0xd6e8feb86659fd93;
    for (let y = 0; y < this.height; y += 4) {
      hash = (hash ^ (hash >> 32) ^ load<u64>(this.address(y))) * 0x9e3779b97f4a7c15;
    }
    return hash ^ (hash >> 29);
  }
}
