// A self-play game, in 180 bytes: 60 moves of one byte, then the 60 scores that the search gave the positions
// before them. Passes are left out. A move's byte is its square plus flags; a byte of 0 ends a short game.

export const PLIES = 60;
export const RECORD_BYTES = 3 * PLIES;
export const SQUARE_BITS = 63;
/** The position was searched, and so has a score. */
export const SCORED = 64;
/** The move was a random one, so what followed says nothing about the position. */
export const RANDOM = 128;

export const START_OWN: u64 = 0x0000000810000000;
export const START_OPPONENT: u64 = 0x0000001008000000;

export class GameRecord {
  @inline static move(record: usize, ply: i32): i32 {
    return load<u8>(record + ply);
  }

  @inline static score(record: usize, ply: i32): i32 {
    return load<i16>(record + 2 * ply, PLIES);
  }

  @inline static write(record: usize, ply: i32, move: i32, score: i32): void {
    store<u8>(record + ply, move);
    store<i16>(record + 2 * ply, score, PLIES);
  }
}
