// How large a board is drawn. Lengths are in a canvas's square units: a character is 1 wide and 2 high.
import type { GameDefinition } from '@gridgames/core';
import type { Size } from '../screen';
import { usesLetters } from './theme';

export interface Layout {
  /** From one cell to the next. */
  readonly pitchX: number;
  readonly pitchY: number;
  /** Of a piece; 0 where it is one character. */
  readonly diameter: number;
  /** Whether a line of characters is kept for a rule between cells. */
  readonly isRuled: boolean;
  /** What the board is wider and higher than its cells. */
  readonly rimX: number;
  readonly rimY: number;
  /** The lines above the board, for a disc that hovers over its column. */
  readonly hoverLines: number;
}

const SMALL = { pitchX: 3, pitchY: 2, diameter: 0, isRuled: false, rimX: 0, rimY: 0, hoverLines: 0 };

function holes(pitch: number): Layout {
  const diameter = pitch - (pitch > 8 ? 2 : 1);
  const [pitchX, gap] = [pitch + (pitch < 7 ? 1 : 0), pitch - diameter];
  return {
    ...SMALL,
    pitchX,
    pitchY: pitch,
    diameter,
    rimX: pitchX - diameter,
    rimY: gap,
    hoverLines: Math.ceil(diameter / 2),
  };
}

function ruled(lines: number): Layout {
  const diameter = lines > 2 ? 2 * lines - (lines > 5 ? 4 : 2) : 0;
  return { ...SMALL, pitchX: 2 * lines, pitchY: 2 * lines, diameter, isRuled: true, rimX: 1, rimY: 2 };
}

const points = (pitch: number): Layout => ({
  ...SMALL,
  pitchX: pitch,
  pitchY: pitch,
  diameter: 3,
  rimX: 1,
  rimY: 2,
});

/** Largest first. */
function layoutsFor({ boardStyle, moveKind }: GameDefinition): Layout[] {
  const small = { ...SMALL, hoverLines: moveKind === 'column' ? 2 : 0 };
  const large = {
    holes: [12, 10, 8, 7, 6, 5].map(holes),
    squares: [...[5, 4, 3].map(ruled), { ...ruled(2), diameter: 3 }, ruled(2)],
    lines: [9, 7, 6, 5, 4, 2].map(ruled),
    points: [points(4)],
  }[boardStyle];
  const wide = boardStyle === 'holes' ? [{ ...ruled(2), hoverLines: 2 }] : [];
  return [...large, ...wide, small].filter(({ diameter }) => diameter === 0 || !usesLetters());
}

/** How many of a board's cells fit in the room. */
export function cellsThatFit(
  { pitchX, pitchY, rimX, rimY, hoverLines }: Layout,
  room: Size,
): { rows: number; cols: number } {
  return {
    rows: Math.floor((2 * (room.rows - hoverLines) - rimY) / pitchY),
    cols: Math.floor((room.columns - rimX) / pitchX),
  };
}

/** The largest at which the whole board fits; else the smallest, which must then scroll. */
export function chooseLayout(
  game: GameDefinition,
  board: { rows: number; cols: number },
  room: Size,
  hasHover: boolean,
): Layout {
  const layouts = layoutsFor(game).map((layout) => (hasHover ? layout : { ...layout, hoverLines: 0 }));
  const fits = (layout: Layout) => {
    const { rows, cols } = cellsThatFit(layout, room);
    return rows >= board.rows && cols >= board.cols;
  };
  return layouts.find(fits) ?? layouts.at(-1)!;
}
