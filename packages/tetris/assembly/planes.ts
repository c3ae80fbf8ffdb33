// A plane is a set of positions of one orientation, laid out as a field's rows are: bit x of row y.
// It has a spare vector below and above, so a kick up or down is only a load from a shifted address.

export const PLANE_BYTES: i32 = 128;
/** In rows or columns. */
export const MAX_KICK: i32 = 3;
const SET_BYTES: i32 = 4 * PLANE_BYTES;
const PLANES: usize = memory.data(8 * SET_BYTES, 16);

// Each of these has a plane for each orientation.
/** Where the piece fits. */
export const FREE: usize = PLANES + 16;
/** Where it fits and cannot fall. In the end, only the places of those that it can reach. */
export const RESTING: usize = FREE + SET_BYTES;
export const REACHED: usize = FREE + 2 * SET_BYTES;
/** Where turns have been tried from. */
export const TRIED: usize = FREE + 3 * SET_BYTES;
/** Where a turn would make a spin, and where a full one: for a T, three corners filled, and both front ones. */
export const SPINNABLE: usize = FREE + 4 * SET_BYTES;
export const FULL_SPINNABLE: usize = FREE + 5 * SET_BYTES;
/** Where a turn has led, and where a T's quarter turn has by its last kick. */
export const TURNED: usize = FREE + 6 * SET_BYTES;
export const LAST_KICKED: usize = FREE + 7 * SET_BYTES;

/** Eight rows at once. */
export class Rows {
  @inline static none(): v128 {
    return i64x2.splat(0);
  }

  /** Each row gets the one above it. */
  @inline static down(rows: v128, above: v128): v128 {
    return v128.shuffle<u16>(rows, above, 1, 2, 3, 4, 5, 6, 7, 8);
  }

  /** Each row gets the one below it. */
  @inline static up(rows: v128, below: v128): v128 {
    return v128.shuffle<u16>(below, rows, 7, 8, 9, 10, 11, 12, 13, 14);
  }

  /** Each row gets all those above it too. Every row of `above` holds all that is higher still. */
  @inline static shadow(rows: v128, above: v128): v128 {
    let all = v128.or(v128.or(rows, above), Rows.down(rows, above));
    all = v128.or(all, v128.shuffle<u16>(all, above, 2, 3, 4, 5, 6, 7, 8, 9));
    return v128.or(all, v128.shuffle<u16>(all, above, 4, 5, 6, 7, 8, 9, 10, 11));
  }

  /** Moved right by a kick's columns, which may be negative. */
  @inline static sideways(rows: v128, dx: i32): v128 {
    return i16x8.shr_u(i16x8.shl(rows, MAX_KICK + dx), MAX_KICK);
  }

  @inline static add(address: usize, rows: v128): void {
    v128.store(address, v128.or(v128.load(address), rows));
  }
}
