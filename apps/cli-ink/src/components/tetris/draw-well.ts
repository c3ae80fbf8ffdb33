import {
  BOARD_WIDTH,
  type Cell,
  cellsOf,
  type Piece,
  type PieceType,
  type TetrisState,
  VISIBLE_HEIGHT,
} from '@gridgames/tetris';
import { settings } from '../../storage/settings';
import { centred } from '../board/draw-cell';
import { alarm, paint, shade } from '../paint';

const INNER_WIDTH = BOARD_WIDTH * 2;
/** The rows in view, one above them for the top of a new piece, and the floor. */
export const WELL_HEIGHT = VISIBLE_HEIGHT + 2;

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
const GHOST = '░░';
const SUGGESTED = '<>';

export interface WellScene {
  readonly state: TetrisState;
  /** Written across the middle. */
  readonly banner?: readonly string[];
  readonly isHidden?: boolean;
  readonly suggestion?: Piece | null;
}

function covers(piece: Piece | null | undefined): (x: number, y: number) => boolean {
  const cells = piece ? cellsOf(piece) : [];
  return (x, y) => cells.some((cell) => cell.x === x && cell.y === y);
}

/** Two lines, eight wide. */
export function preview(type: PieceType | null, isAvailable = true): string[] {
  const isFilled = covers(type && { type, orientation: 'north', x: 1, y: 0 });
  return [1, 0].map((y) =>
    [0, 1, 2, 3].map((x) => (isFilled(x, y) ? COLORS[isAvailable ? type! : 'G'](BLOCK) : '  ')).join(''),
  );
}

/** The board between its walls. The left wall turns into a meter of the garbage that is waiting. */
export function drawWell({ state, banner = [], isHidden, suggestion }: WellScene): string[] {
  const { board, piece } = state;
  const [isPiece, isGhost, isSuggested] = [
    piece,
    settings.current.ghost ? state.ghost : null,
    suggestion,
  ].map(covers);
  const cell = (x: number, y: number) => {
    if (isHidden) return '  ';
    const filled = isPiece!(x, y) ? piece!.type : board.at(x, y);
    if (filled) return COLORS[filled](filled === 'G' ? '▒▒' : BLOCK);
    if (isSuggested!(x, y)) return COLORS[suggestion!.type](SUGGESTED);
    if (isGhost!(x, y)) return COLORS[piece!.type](GHOST);
    return y < VISIBLE_HEIGHT ? paint.dim(' .') : '  ';
  };
  const rows = Array.from({ length: VISIBLE_HEIGHT + 1 }, (_, row) =>
    Array.from({ length: BOARD_WIDTH }, (_, x) => cell(x, VISIBLE_HEIGHT - row)).join(''),
  );
  rows.splice(
    (rows.length - banner.length) / 2,
    banner.length,
    ...banner.map((text) => paint.bold(centred(text, INNER_WIDTH))),
  );
  const walled = rows.map((row, index) => {
    const y = VISIBLE_HEIGHT - index;
    return y === VISIBLE_HEIGHT ? ` ${row} ` : `${y < state.pendingGarbage ? alarm('█') : '│'}${row}│`;
  });
  return [...walled, `└${'─'.repeat(INNER_WIDTH)}┘`];
}
