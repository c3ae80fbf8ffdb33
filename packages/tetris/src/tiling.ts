import type { Board } from './board';
import { BOARD_HEIGHT } from './collision';
import type { Piece, PieceType, Point } from './pieces';
import { cellsOf } from './shapes';

/** A piece in the rows of the board that a line of play starts from. A row that cleared before it may split it. */
export interface Tile {
  readonly type: PieceType;
  readonly cells: readonly Point[];
}

/** Where each of these pieces, locked in turn, would lie if no row ever cleared. */
export function tilesOf(start: Board, placements: readonly { readonly piece: Piece }[]): Tile[] {
  let board = start;
  let rows = Array.from({ length: BOARD_HEIGHT + 4 * placements.length }, (_, y) => y);
  return placements.map(({ piece }) => {
    const cells = cellsOf(piece).map(({ x, y }) => ({ x, y: rows[y]! }));
    const { board: next, cleared } = board.lock(piece);
    board = next;
    if (cleared.length > 0) rows = rows.filter((_, y) => !cleared.includes(y));
    return { type: piece.type, cells };
  });
}
