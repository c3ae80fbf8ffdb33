import type { GameDefinition } from '../definition';
import { allCells, CELL, centerOf, type Layout } from './layout';
import type { Shape } from './shapes';

/** The colours of a board's picture. Each is any CSS colour. */
export interface BoardColors {
  /** Around the cells, and between Connect Four's holes. */
  readonly board: string;
  /** An empty cell. */
  readonly cell: string;
  /** The lines between the cells, or through them. */
  readonly lines: string;
  /** Coordinates, labels on empty cells, and the dots of legal moves. */
  readonly text: string;
  /** Player 1's pieces. */
  readonly first: string;
  /** Player 2's pieces. */
  readonly second: string;
  /** The edge of a disc. */
  readonly outline: string;
  /** The piece that was played last. */
  readonly last: string;
  /** The winning line. */
  readonly win: string;
  /** The rings of `marks`. */
  readonly mark: string;
  /** The crosses on forbidden points. */
  readonly forbidden: string;
}

interface Surface {
  readonly colors: Omit<BoardColors, 'first' | 'second'>;
  readonly discRadius: number;
  /** What lies under the pieces. */
  under(layout: Layout, colors: BoardColors): Shape[];
  /** What lies over them. */
  over?(layout: Layout, colors: BoardColors): Shape[];
}

const HOLE_RADIUS = 42;
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

function backdrop({ width, height, fontSize, cells }: Layout, colors: BoardColors): Shape[] {
  return [
    { tag: 'rect', attributes: { width, height, rx: fontSize * 0.7, fill: colors.board } },
    { tag: 'rect', attributes: { ...cells, fill: colors.cell } },
  ];
}

/** Lines across and down, at these counts of cells from the top left, which stop `inset` short of the edges. */
function gridLines(
  { cells }: Layout,
  at: { rows: number[]; cols: number[] },
  inset: number,
  stroke: string,
  strokeWidth: number,
): Shape {
  const across = at.rows.map(
    (row) => `M${cells.x + inset} ${cells.y + row * CELL}h${cells.width - 2 * inset}`,
  );
  const down = at.cols.map(
    (col) => `M${cells.x + col * CELL} ${cells.y + inset}v${cells.height - 2 * inset}`,
  );
  return {
    tag: 'path',
    attributes: { d: [...across, ...down].join(''), stroke, strokeWidth, strokeLinecap: 'round' },
  };
}

/** The frame is drawn over the discs, so that an animated one falls behind it. */
function frameWithHoles(layout: Layout, colors: BoardColors): Shape[] {
  const { x, width, y, height } = layout.cells;
  const arc = (dx: number) => `a${HOLE_RADIUS} ${HOLE_RADIUS} 0 1 0 ${dx} 0`;
  const holes = allCells(layout)
    .map((cell) => centerOf(layout, cell))
    .map((center) => `M${center.x - HOLE_RADIUS} ${center.y}${arc(2 * HOLE_RADIUS)}${arc(-2 * HOLE_RADIUS)}z`)
    .join('');
  const frame = `M${x - 2} 0h${width + 4}V${y + height + 2}H${x - 2}z`;
  return [
    { tag: 'path', attributes: { d: frame + holes, fill: colors.board, fillRule: 'evenodd' } },
    { tag: 'path', attributes: { d: holes, fill: 'none', stroke: colors.lines, strokeWidth: 3 } },
  ];
}

/** The dots that help the eye on a large board: its centre, and the fourth point in from each corner. */
function starPoints(layout: Layout, fill: string): Shape[] {
  const { rows, cols } = layout;
  const isFourth = (index: number, length: number) => length > 10 && (index === 3 || index === length - 4);
  return allCells(layout)
    .filter(
      ({ row, col }) =>
        (isFourth(row, rows) && isFourth(col, cols)) || (2 * row + 1 === rows && 2 * col + 1 === cols),
    )
    .map((cell) => centerOf(layout, cell))
    .map(({ x, y }) => ({ tag: 'circle', attributes: { cx: x, cy: y, r: 10, fill } }));
}

const ON_DARK = { text: '#ffffff', outline: '#00000055', mark: '#7df9c8', forbidden: '#ff8a8a' };
const ON_LIGHT = { text: '#33291a', outline: '#33291a', mark: '#0a7d3c', forbidden: '#c1121f' };

export const SURFACES: Readonly<Record<GameDefinition['boardStyle'], Surface>> = {
  holes: {
    colors: {
      ...ON_DARK,
      board: '#2457d6',
      cell: '#0f2361',
      lines: '#1a43ad',
      last: '#ffffff',
      win: '#ffffff',
    },
    discRadius: HOLE_RADIUS + 1,
    under: backdrop,
    over: frameWithHoles,
  },
  squares: {
    colors: {
      ...ON_DARK,
      board: '#12452f',
      cell: '#1e7b52',
      lines: '#12452f',
      last: '#f2434b',
      win: '#f2434b',
      mark: '#ffdf6b',
    },
    discRadius: 41,
    under: (layout, colors) => [
      ...backdrop(layout, colors),
      gridLines(layout, { rows: range(0, layout.rows), cols: range(0, layout.cols) }, 0, colors.lines, 3),
    ],
  },
  lines: {
    colors: {
      ...ON_LIGHT,
      board: '#fbf8f1',
      cell: '#fbf8f1',
      lines: '#9a9484',
      last: '#f0b429',
      win: '#16b364',
    },
    discRadius: 38,
    under: (layout, colors) => [
      ...backdrop(layout, colors),
      gridLines(
        layout,
        { rows: range(1, layout.rows - 1), cols: range(1, layout.cols - 1) },
        3,
        colors.lines,
        3,
      ),
    ],
  },
  points: {
    colors: {
      ...ON_LIGHT,
      board: '#e9c583',
      cell: '#e9c583',
      lines: '#6b4f22',
      last: '#e5252f',
      win: '#e5252f',
    },
    discRadius: 46,
    under(layout, colors) {
      const middles = (count: number) => range(1, count).map((index) => index - 0.5);
      const at = { rows: middles(layout.rows), cols: middles(layout.cols) };
      return [
        ...backdrop(layout, colors),
        gridLines(layout, at, CELL / 2, colors.lines, 3),
        ...starPoints(layout, colors.lines),
      ];
    },
  },
};
