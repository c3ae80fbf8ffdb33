import type { Coord, Player } from '@gridgames/core';
import type { AnyPosition, BoardGame, Look } from '../games/board-game';
import { hasColor, paint } from './paint';
import type { Size } from './screen';

export interface BoardScene {
  readonly game: BoardGame;
  readonly position: AnyPosition;
  readonly look: (player: Player) => Look;
  /** Null while nobody can move. */
  readonly cursor: Coord | null;
  /** The cell to keep in view on a board larger than its room. */
  readonly focus: Coord;
  readonly hint: unknown;
}

const CELL_WIDTH = 3;
const LABEL_WIDTH = 3;
const MARKS_ON_COLOR = 254;

function onSurface({ surface }: BoardGame, text: string): string {
  return surface.color ? paint.bgAnsi256(surface.color).ansi256(MARKS_ON_COLOR)(text) : text;
}

function piece({ glyph, symbol, color }: Look): string {
  return hasColor ? paint.ansi256(color).bold(glyph) : paint.bold(symbol);
}

/** A piece as it looks on the board, to stand beside its owner's name. */
export function swatch(game: BoardGame, look: Look): string {
  return onSurface(game, ` ${piece(look)} `);
}

/** Draws cells. Every mark is a character, so that none is lost without colour. */
function cellPainter({ game, position, look, cursor, hint }: BoardScene) {
  const winning = position.winningCells();
  const legal = new Set(game.showsLegalMoves ? position.legalMoves() : []);
  const { grid, lastPlaced } = position;
  return (row: number, col: number, empty: string): string => {
    const isHere = (cell: Coord | null) => cell?.row === row && cell.col === col;
    const owner = grid.at(row, col);
    const move = position.moveAt(row, col);
    // A column's move shows where its disc would land.
    const isTarget =
      game.aim === 'square' || (!owner && (row === grid.rows - 1 || grid.at(row + 1, col) !== null));
    const isAimedAt = game.aim === 'square' ? isHere(cursor) : isTarget && cursor?.col === col;
    const mark =
      isTarget && move === hint ? paint.bold('?') : legal.has(move) ? paint.bold('+') : paint.dim(empty);
    const [left, right] = isAimedAt ? '[]' : winning.some(isHere) ? '**' : isHere(lastPlaced) ? '()' : '  ';
    return `${paint.bold(left)}${owner ? piece(look(owner)) : mark}${paint.bold(right)}`;
  };
}

/** The indexes that fit, with `focus` near their middle. */
function visible(count: number, room: number, focus: number): number[] {
  const length = Math.max(1, Math.min(count, room));
  const first = Math.max(0, Math.min(count - length, focus - Math.floor(length / 2)));
  return Array.from({ length }, (_, offset) => first + offset);
}

/** The board and its labels, scrolled if need be. Arrows in the labels point to what is out of view. */
export function drawBoard(scene: BoardScene, room: Size): { lines: string[]; width: number } {
  const { game, position, cursor, focus } = scene;
  const { grid } = position;
  const isRuled =
    game.surface.ruled &&
    grid.rows * 2 <= room.rows &&
    LABEL_WIDTH + grid.cols * (CELL_WIDTH + 1) <= room.columns;
  const rows = visible(grid.rows, room.rows - 1, focus.row);
  const cols = visible(grid.cols, Math.floor((room.columns - LABEL_WIDTH - 1) / CELL_WIDTH), focus.col);
  const cell = cellPainter(scene);
  const between = isRuled ? paint.dim('│') : '';
  const highlight = (label: string, isAimedAt: boolean) =>
    isAimedAt ? paint.bold.cyan(label) : paint.dim(label);

  const columnLabels = cols.map((col) => {
    const name = position.formatMove(position.moveAt(0, col));
    return highlight(
      (game.aim === 'column' ? name : name.charAt(0)).padStart(2).padEnd(CELL_WIDTH),
      col === cursor?.col,
    );
  });
  const header = `${cols[0]! > 0 ? '  ←' : '   '}${columnLabels.join(isRuled ? ' ' : '')}${cols.at(-1)! < grid.cols - 1 ? '→' : ''}`;

  const lines = rows.flatMap((row, index) => {
    const more = index === 0 && row > 0 ? '↑' : index === rows.length - 1 && row < grid.rows - 1 ? '↓' : ' ';
    const label = game.aim === 'square' ? highlight(String(row + 1).padStart(2), row === cursor?.row) : '  ';
    const line = `${label}${more}${onSurface(game, cols.map((col) => cell(row, col, isRuled ? ' ' : game.surface.empty)).join(between))}`;
    return isRuled && index > 0 ? [`   ${paint.dim(cols.map(() => '───').join('┼'))}`, line] : [line];
  });
  return {
    lines: [header, ...lines],
    width: LABEL_WIDTH + cols.length * (CELL_WIDTH + (isRuled ? 1 : 0)) + 1,
  };
}
