import { across, board, bottomRow, cols, connect, firstColumn, isStandard, spareRow } from './shape';

/** Scratch for `gapsOfAnyLength`: entry i has the cells that follow i discs in a row. */
const RUNS = memory.data(8 * 64, 8);

export class Bits {
  @inline static lowest(cells: u64): u64 {
    return cells & (0 - cells);
  }

  @inline static hasSeveral(cells: u64): bool {
    return (cells & (cells - 1)) !== 0;
  }

  /** The cell on which a disc would land in each column. */
  @inline static playable(filled: u64): u64 {
    return (filled + bottomRow) & board;
  }

  @inline static column(col: i32): u64 {
    return firstColumn << (across * col);
  }

  @inline static columnOf(cell: u64): i32 {
    return <i32>ctz(cell) / <i32>across;
  }

  /** In each column, the lowest of these cells and all below it; the whole column where it has none. */
  @inline static upTo(cells: u64): u64 {
    const stops = cells | spareRow;
    return stops ^ (stops - bottomRow);
  }

  /** The first cell of every whole line in one direction. */
  @inline static linesAlong(cells: u64, step: u64): u64 {
    if (connect === 4) {
      const pairs = cells & (cells >> step);
      return pairs & ((pairs >> step) >> step);
    }
    let starts = cells;
    for (let length = 1; length < connect; length++) starts = cells & (starts >> step);
    return starts;
  }

  @inline static hasLine(cells: u64): bool {
    return (
      (Bits.linesAlong(cells, 1) |
        Bits.linesAlong(cells, across - 1) |
        Bits.linesAlong(cells, across) |
        Bits.linesAlong(cells, across + 1)) !==
      0
    );
  }

  /** The empty cells on which one more disc would complete a line. */
  @inline static threats(discs: u64, empty: u64): u64 {
    let stacked = discs;
    if (connect === 4) stacked &= (discs << 1) & (discs << 2);
    else for (let length = 2; length < connect; length++) stacked = discs & (stacked << 1);
    return (
      empty &
      ((stacked << 1) |
        Bits.gapsAlong(discs, across - 1) |
        Bits.gapsAlong(discs, across) |
        Bits.gapsAlong(discs, across + 1))
    );
  }

  /** Whether every move lets one of these threats be played next. */
  @inline static isUnstoppable(threats: u64, filled: u64): bool {
    const moves = Bits.playable(filled);
    const urgent = moves & threats;
    return !(moves & ~(threats >> 1)) || (urgent & ((urgent - 1) | (threats >> 1))) !== 0;
  }

  @inline private static gapsAlong(discs: u64, step: u64): u64 {
    if (connect !== 4) return Bits.gapsOfAnyLength(discs, step);
    const before = discs << step;
    const after = discs >> step;
    const twoBefore = (discs & before) << step;
    const twoAfter = (discs & after) >> step;
    return (
      (twoBefore & (after | ((before << step) << step))) | (twoAfter & (before | ((after >> step) >> step)))
    );
  }

  private static gapsOfAnyLength(discs: u64, step: u64): u64 {
    let run = u64.MAX_VALUE;
    for (let length = 0; length < connect; length++) {
      store<u64>(RUNS + (length << 3), run);
      run = (run & discs) << step;
    }
    let gaps: u64 = 0;
    run = u64.MAX_VALUE;
    for (let length = connect - 1; length >= 0; length--) {
      gaps |= run & load<u64>(RUNS + (length << 3));
      run = (run & discs) >> step;
    }
    return gaps;
  }

  /** Left for right, spare bits included. */
  @inline static mirror(cells: u64): u64 {
    if (isStandard) {
      // Swap the two wings of three columns, then the outer columns of each wing.
      const swapped = ((cells & 0x1fffff) << 28) | (cells & 0xfe00000) | (cells >> 28);
      const differing = (swapped ^ (swapped >> 14)) & 0x7f000007f;
      return swapped ^ differing ^ (differing << 14);
    }
    let mirrored: u64 = 0;
    for (let col = 0; col < cols; col++) {
      mirrored = (mirrored << across) | ((cells >> (across * col)) & ((firstColumn << 1) | 1));
    }
    return mirrored;
  }
}
