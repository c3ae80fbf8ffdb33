/** What the bot weighs. The tuner reads this list too, and writes the weights in its order. */
export enum Weight {
  // Of a board. Heights count the garbage that is on its way.
  Height,
  HeightOverTen,
  HeightOverFifteen,
  ColumnHeights,
  Holes,
  RowsWithHoles,
  /** Holes that a piece could slide into. */
  Overhangs,
  CellsOverHoles,
  /** How many rows lie over the highest hole, which must go before any deeper one opens. */
  TopHoleDepth,
  RowTransitions,
  /** Steps between neighbouring columns, leaving out the well: the lowest column. */
  Steps,
  SquaredSteps,
  LevelPairs,
  /** The depth, past one row, of the pits that are one column wide, but for the well. */
  Pits,
  /** Rows, up to four, that an I in the well would clear. */
  WellRows,
  WellAtEdge,
  WellSecond,
  WellThird,
  WellFourth,
  WellFifth,
  /** A slot for a T-spin, by the rows that it would clear. */
  EmptySlot,
  SingleSlot,
  DoubleSlot,
  TripleSlot,
  SlotWithTInSight,
  /** A slot that lacks only its roof. */
  OpenSlot,
  BackToBack,
  SpareT,
  SpareI,

  // Of a placement.
  /** For each row; and for each that cancels garbage. */
  Attack,
  Cancelled,
  /** For sending anything at all: each attack is one more hole for the opponent to dig to. */
  Sent,
  /** For each clear in a row before this one. */
  Combo,
  Single,
  Double,
  Triple,
  Quad,
  MiniSpin,
  SpinSingle,
  SpinDouble,
  SpinTriple,
  /** Added for a spin that is not a T's. */
  OtherSpin,
  BrokenChain,
  WastedT,
  /** How high the piece lands. */
  Landing,
}
