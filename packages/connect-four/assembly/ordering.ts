import { Bits } from './bitboard';
import { across, answerRows, board, bottomRow, cols, isStandard } from './shape';
import { WEIGHTS } from './weights';

// Guesses which move will refute a position. A wrong guess costs time, never correctness.
//
// On 7x6 the 48 lines that are not upright fit one word, each as the bit of its first cell: level
// lines in the low 28 bits, and the diagonals above them. Counting the lines of some kind through a
// cell is then an AND and a bit count, done for the move and the cell above it in one vector.

const LINE_KINDS = 8;
/** Per role: two weights (the move, the cell above) a kind of line, then those named below. */
const WEIGHT_COUNT = 28;
const NEW_THREAT = 16;
const THREAT_ON_OWN_ROW = 17;
const THREAT_ONE_UP = 18;
const FORCING = 19;
const SPOILS_THREAT = 20;
const OWN_ROW = 21;
const STACKED = 22;
const HEIGHT = 23;
const OFF_CENTRE = 24;
const HISTORY_WEIGHT = 25;
const WORKED_BEFORE = 26;
const STACKED_TWICE = 27;

const ROLES = 4;

const HISTORY_LIMIT = 4096;
const HISTORY_RATE = 8;
const HISTORY = memory.data(ROLES * 64 * 4, 16);
const LINES_THROUGH = memory.data(65 * 8, 16);
const LINE_WEIGHTS = memory.data(ROLES * LINE_KINDS * 16, 16);
const CELL_WEIGHTS = memory.data(ROLES * 64 * 4, 16);

// The kinds of line that are still open to each player: all of them, those with a disc, those with
// two, and those that would fall to the player if each move were answered on top.
let myLines = i64x2.splat(0);
let myStarted = i64x2.splat(0);
let myHalfMade = i64x2.splat(0);
let theirLines = i64x2.splat(0);
let theirStarted = i64x2.splat(0);
let theirHalfMade = i64x2.splat(0);
let myNatural = i64x2.splat(0);
let theirNatural = i64x2.splat(0);

export class Ordering {
  /** Forgets all history, and lays out the weights for the search. */
  static reset(): void {
    memory.fill(HISTORY, 0, ROLES * 64 * 4);
    for (let role = 0; role < ROLES; role++) {
      for (let lane = 0; lane < LINE_KINDS * 8; lane++) {
        store<i16>(LINE_WEIGHTS + ((role * LINE_KINDS * 8 + lane) << 1), Ordering.weight(role, lane >> 2));
      }
    }
    for (let index = 0; index < 64; index++) {
      const cell = (<u64>1) << index;
      store<u64>(LINES_THROUGH + (index << 3), Ordering.linesIn(board) ^ Ordering.linesIn(board & ~cell));
      for (let role = 0; role < ROLES; role++) {
        const weight =
          (cell & Ordering.ownRows(role) ? Ordering.weight(role, OWN_ROW) : 0) +
          (index % <i32>across) * Ordering.weight(role, HEIGHT) +
          (abs(2 * Bits.columnOf(cell) + 1 - cols) * Ordering.weight(role, OFF_CENTRE)) / 2;
        store<i32>(CELL_WEIGHTS + (((role << 6) + index) << 2), weight);
      }
    }
  }

  /** Each role has its own weights: to win or only to hold out, with odd or even cells left. */
  @inline static role(goal: i32, empties: i32): i32 {
    return ((<i32>(goal > 0)) << 1) | (empties & 1);
  }

  /** Sorts the lines of a position into kinds, for `rate`. */
  @inline static prepare(mine: u64, theirs: u64, empties: i32): void {
    if (!isStandard) return;
    const filled = mine | theirs;
    const falling = Ordering.fullness(filled, 6, bottomRow * 0b111000);
    const rising = Ordering.fullness(filled, 8, bottomRow * 0b000111);
    const level = Ordering.fullness(filled, 7, board);
    const packed = v128.or(level, i64x2.shl(v128.or(falling, rising), 28));
    const started = v128.shuffle<u64>(packed, packed, 0, 0);
    const halfMade = v128.shuffle<u64>(packed, packed, 1, 1);
    myLines = i64x2.splat(Ordering.linesIn(board ^ theirs));
    myStarted = v128.and(myLines, started);
    myHalfMade = v128.and(myLines, halfMade);
    const playable = Bits.playable(filled);
    const ownRows = Ordering.ownRows(empties) & board & ~filled;
    myNatural = i64x2.splat(Ordering.linesIn(mine | playable | ownRows));
    theirNatural = i64x2.splat(Ordering.linesIn(playable | (board ^ mine ^ ownRows)));
    theirLines = i64x2.splat(Ordering.linesIn(board ^ mine));
    theirStarted = v128.and(theirLines, started);
    theirHalfMade = v128.and(theirLines, halfMade);
  }

  /**
   * Higher is tried sooner. `made` has what the move adds to `threats`; `workedBefore`, that
   * it reached a lower goal.
   */
  @inline static rate(
    move: u64,
    mine: u64,
    filled: u64,
    threats: u64,
    made: u64,
    workedBefore: bool,
    role: i32,
  ): i32 {
    const index = <i32>ctz(move);
    let rating = load<i32>((role << 8) + (index << 2), CELL_WEIGHTS);
    rating += (load<i32>((role << 8) + (index << 2), HISTORY) * Ordering.weight(role, HISTORY_WEIGHT)) >> 11;
    rating += select(Ordering.weight(role, SPOILS_THREAT), 0, ((move << 1) & threats) !== 0);
    rating += select(Ordering.weight(role, STACKED), 0, ((move >> 1) & mine) !== 0);

    rating += select(Ordering.weight(role, WORKED_BEFORE), 0, workedBefore);
    rating += select(Ordering.weight(role, STACKED_TWICE), 0, ((move >> 2) & mine & (mine >> 1)) !== 0);
    const playable = Bits.playable(filled | move);
    const lasting = made & ~playable;
    rating += select(Ordering.weight(role, FORCING), 0, (made & playable) !== 0);
    rating += (<i32>(lasting !== 0) + <i32>Bits.hasSeveral(lasting)) * Ordering.weight(role, NEW_THREAT);
    rating += select(Ordering.weight(role, THREAT_ON_OWN_ROW), 0, (lasting & Ordering.ownRows(role)) !== 0);
    rating += select(Ordering.weight(role, THREAT_ONE_UP), 0, (lasting & (playable << 1)) !== 0);
    if (!isStandard) return rating;

    const through = v128.load(index << 3, LINES_THROUGH);
    const weights = LINE_WEIGHTS + role * LINE_KINDS * 16;
    let sum = Ordering.weigh(through, myLines, v128.load(weights));
    sum = i16x8.add(sum, Ordering.weigh(through, myStarted, v128.load(weights, 16)));
    sum = i16x8.add(sum, Ordering.weigh(through, myHalfMade, v128.load(weights, 32)));
    sum = i16x8.add(sum, Ordering.weigh(through, theirLines, v128.load(weights, 48)));
    sum = i16x8.add(sum, Ordering.weigh(through, theirStarted, v128.load(weights, 64)));
    sum = i16x8.add(sum, Ordering.weigh(through, theirHalfMade, v128.load(weights, 80)));
    sum = i16x8.add(sum, Ordering.weigh(through, myNatural, v128.load(weights, 96)));
    sum = i16x8.add(sum, Ordering.weigh(through, theirNatural, v128.load(weights, 112)));
    const quarters = i32x4.extadd_pairwise_i16x8_s(sum);
    const halves = i32x4.add(quarters, v128.shuffle<u64>(quarters, quarters, 1, 0));
    return rating + i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
  }

  /** Notes that a move was tried too late (1) or too soon (-1). */
  @inline static learn(move: u64, role: i32, direction: i32): void {
    const offset = (role << 8) + ((<i32>ctz(move)) << 2);
    const history = load<i32>(offset, HISTORY);
    store<i32>(offset, history + ((direction * HISTORY_LIMIT - history) >> HISTORY_RATE), HISTORY);
  }

  @inline private static weight(role: i32, name: i32): i32 {
    return load<i16>(role * WEIGHT_COUNT * 2 + name * 2, WEIGHTS);
  }

  /** The rows that fall to the mover if the board fills up pair by pair. */
  @inline private static ownRows(empties: i32): u64 {
    return empties & 1 ? answerRows : ~answerRows;
  }

  @inline private static linesIn(cells: u64): u64 {
    return Bits.linesAlong(cells, 7) | ((Bits.linesAlong(cells, 6) | Bits.linesAlong(cells, 8)) << 28);
  }

  /** Of the lines that begin in `starts`, those with a disc in one lane and those with two in the other. */
  @inline private static fullness(filled: u64, step: u64, starts: u64): v128 {
    const both = filled & (filled >> step);
    const either = filled | (filled >> step);
    const lines = starts & 0xfffffff;
    return i64x2(
      lines & (either | (either >> (2 * step))),
      lines & (both | (both >> (2 * step)) | (either & (either >> (2 * step)))),
    );
  }

  @inline private static weigh(through: v128, lines: v128, weights: v128): v128 {
    return i16x8.mul(i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.and(through, lines))), weights);
  }
}
