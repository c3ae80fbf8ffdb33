import {
  BOARD_WIDTH,
  type Cell,
  cellsOf,
  type PieceType,
  type Point,
  type TetrisState,
  VISIBLE_HEIGHT,
} from '@gridgames/tetris';
import type { Tile } from '@gridgames/tetris/session';
import { settings } from '../../storage/settings';
import { centred } from '../../text';
import { alarm, paint, shade } from '../paint';
import type { Scale } from './layout';

const COLORS: Readonly<Record<Cell, (text: string) => string>> = {
  I: shade(44, 31),
  O: shade(184, 136),
  T: shade(134, 91),
  L: shade(208, 166),
  J: shade(63, 20),
  S: shade(34, 28),
  Z: shade(160, 124),
  G: shade(245, 243),
};

const BLOCK = '██';
const GARBAGE = '▒▒';
const GHOST = '░░';
const SUGGESTED = '<>';

export interface WellScene {
  readonly state: TetrisState;
  readonly scale: Scale;
  /** Written across the middle. */
  readonly banner?: readonly string[];
  readonly isHidden?: boolean;
  /** A hint: where this piece should go, and perhaps the later ones. */
  readonly tiles?: readonly Tile[];
}

function covers(cells: readonly Point[] | null | undefined, x: number, y: number): boolean {
  return cells?.some((cell) => cell.x === x && cell.y === y) ?? false;
}

/** Two cells high and four wide. */
export function preview(type: PieceType | null, scale: Scale, isAvailable = true): string[] {
  const cells = type && cellsOf({ type, orientation: 'north', x: 1, y: 0 });
  const cell = (x: number, y: number) =>
    covers(cells, x, y) ? COLORS[isAvailable ? type! : 'G'](BLOCK.repeat(scale)) : '  '.repeat(scale);
  return [1, 0].flatMap((y) => Array<string>(scale).fill([0, 1, 2, 3].map((x) => cell(x, y)).join('')));
}

function drawCells({ state, scale, isHidden, tiles = [] }: WellScene): string[] {
  const { board, piece, ghost } = state;
  const pieceCells = piece && cellsOf(piece);
  const ghostCells = settings.current.ghost && ghost ? cellsOf(ghost) : null;
  const blank = '  '.repeat(scale);
  const dot = paint.dim('.'.padStart(2 * scale));

  function cell(x: number, y: number, isLowestLine: boolean): string {
    if (isHidden) return blank;
    const filled = covers(pieceCells, x, y) ? piece!.type : board.at(x, y);
    if (filled) return COLORS[filled]((filled === 'G' ? GARBAGE : BLOCK).repeat(scale));
    const tile = tiles.find(({ cells }) => covers(cells, x, y));
    if (tile && tile === tiles[0]) return COLORS[tile.type](SUGGESTED.repeat(scale));
    if (covers(ghostCells, x, y)) return COLORS[piece!.type](GHOST.repeat(scale));
    if (tile) return COLORS[tile.type](` ${tile.type.toLowerCase()}`.repeat(scale));
    return y < VISIBLE_HEIGHT && isLowestLine ? dot : blank;
  }

  return Array.from({ length: (VISIBLE_HEIGHT + 1) * scale }, (_, line) => {
    const y = VISIBLE_HEIGHT - Math.floor(line / scale);
    return Array.from({ length: BOARD_WIDTH }, (_, x) => cell(x, y, line % scale === scale - 1)).join('');
  });
}

/** The board between its walls. The left wall turns into a meter of the garbage that is waiting. */
export function drawWell(scene: WellScene): string[] {
  const { state, scale, banner = [] } = scene;
  const width = BOARD_WIDTH * 2 * scale;
  const lines = drawCells(scene);
  lines.splice(
    (lines.length - banner.length) / 2,
    banner.length,
    ...banner.map((text) => paint.bold(centred(text, width))),
  );
  const walled = lines.map((line, index) => {
    const y = VISIBLE_HEIGHT - Math.floor(index / scale);
    return y === VISIBLE_HEIGHT ? ` ${line} ` : `${y < state.pendingGarbage ? alarm('█') : '│'}${line}│`;
  });
  return [...walled, `└${'─'.repeat(width)}┘`];
}
