import { Bits } from './bitboard';
import { across, answerRows, board, bottomRow, isStandard } from './shape';

/** Above every score. */
export const UNBOUNDED = 64;

// The player who is not to move can pair off the empty cells, and answer each move with its partner:
//   . a . . a      Pairs stand one above the other, so the follower gets every "a".
//   . m . . m      Cells left over at the foot of their columns ("x") pair with each other;
//   . a . . a      to be safe, all of them are counted as the mover's.
//   x m . x m
// That settles who gets each cell. If the mover gets no line, the position is at best a draw, and
// if the follower gets one, it is lost. Rows count from the top, so whose turn it "should" be never matters.

export class FollowUp {
  /** An upper bound on the mover's score. `threats` are the follower's. */
  @inline static bound(mover: u64, follower: u64, threats: u64, empties: i32): i32 {
    const filled = mover | follower;
    const buried = board & ~(filled | (filled + bottomRow));
    let answers = answerRows;
    if (empties & 1) {
      // An odd number of cells cannot be paired, unless a threat ends one column an odd number early.
      const stoppers = threats & buried & ~answerRows;
      if (!stoppers) return Bits.hasLine(board ^ follower) ? UNBOUNDED : 0;
      answers ^= Bits.column(Bits.columnOf(stoppers));
    }
    answers &= buried;

    const reachable = board & Bits.upTo(threats & answers);
    const followers = (follower | answers) & reachable;
    const movers = reachable ^ followers;
    const falling = Bits.linesAlong(followers, across - 1);
    const level = Bits.linesAlong(followers, across);
    const rising = Bits.linesAlong(followers, across + 1);
    // A line straight above one of the follower's comes too late.
    const moversLines =
      Bits.linesAlong(movers, 1) |
      (Bits.linesAlong(movers, across - 1) & Bits.upTo(falling)) |
      (Bits.linesAlong(movers, across) & Bits.upTo(level)) |
      (Bits.linesAlong(movers, across + 1) & Bits.upTo(rising));
    if (moversLines) return UNBOUNDED;
    if (!(falling | level | rising | (threats & answers))) return 0;

    // The game ends with the cells above the winning one still empty.
    let unplayed = <i32>popcnt(board ^ reachable);
    if (isStandard && (level & (bottomRow * 0b1111)) !== 0)
      unplayed = max(unplayed, level & (bottomRow * 0b11) ? 4 : 2);
    return -1 - (unplayed >> 1);
  }
}
