import type { Coord } from '@gridgames/core';
import { shortScore } from '@gridgames/session';
import { accent, paint } from '../paint';
import type { Size } from '../screen';
import { visible } from '../scrolling';
import { type BoardScene, cellPainter, centred } from './draw-cell';
import { type CellSize, cellSizes, SMALLEST_CELL } from './pieces';

export interface DrawnBoard {
  readonly lines: string[];
  readonly width: number;
  /** The cell under a character of the drawing, if there is one. */
  cellAt(x: number, y: number): Coord | null;
}

const LABEL_WIDTH = 3;

/** The largest cells at which the whole board fits, with lines between them if the game likes that; else the smallest. */
function chooseLayout({ game, position: { grid } }: BoardScene, room: Size): { size: CellSize; gap: number } {
  const gap = game.boardStyle === 'lines' || game.boardStyle === 'points' ? 1 : 0;
  const fits = ({ width, height }: CellSize) =>
    grid.cols * (width + gap) - gap <= room.columns && grid.rows * (height + gap) - gap <= room.rows;
  const size = cellSizes().find(fits);
  return size ? { size, gap } : { size: SMALLEST_CELL, gap: 0 };
}

/** The board and its labels, scrolled if need be. Arrows in the labels point to what is out of view. */
export function drawBoard(scene: BoardScene, outerRoom: Size): DrawnBoard {
  const { game, position, cursor, analysis } = scene;
  const { grid } = position;
  const headerHeight = game.moveKind === 'column' ? 2 : 1;
  const room = { columns: outerRoom.columns - LABEL_WIDTH - 1, rows: outerRoom.rows - headerHeight };
  const { size, gap } = chooseLayout(scene, room);
  const [pitchX, pitchY] = [size.width + gap, size.height + gap];
  const focus = cursor ?? position.lastPlaced ?? { row: grid.rows - 1, col: 0 };
  const rows = visible(grid.rows, Math.floor((room.rows + gap) / pitchY), focus.row);
  const cols = visible(grid.cols, Math.floor((room.columns + gap) / pitchX), focus.col);
  const highlight = (label: string, isAimedAt: boolean) =>
    isAimedAt ? paint.bold(accent(label)) : paint.dim(label);
  const across = (label: (col: number) => string) => cols.map(label).join(' '.repeat(gap));

  const names = across((col) => {
    const name = position.formatMove(position.moveAt(0, col));
    return highlight(
      centred(game.moveKind === 'column' ? name : name.charAt(0), size.width),
      col === cursor?.col,
    );
  });
  const scores = across((col) => {
    const score = analysis?.find(({ move }) => move === col);
    const text = centred(score ? shortScore(game, score, Math.max(3, size.width - 1)) : '', size.width);
    return score?.score === analysis?.[0]?.score ? paint.bold(text) : text;
  });
  const header = [
    `   ${scores}`,
    `${cols[0]! > 0 ? '  ←' : '   '}${names}${cols.at(-1)! < grid.cols - 1 ? '→' : ''}`,
  ].slice(-headerHeight);

  const drawCell = cellPainter(scene, size, gap ? ' ' : '·');
  const rule = `   ${paint.dim(cols.map(() => '─'.repeat(size.width)).join('┼'))}`;
  const lines = rows.flatMap((row, index) => {
    const more = index === 0 && row > 0 ? '↑' : index === rows.length - 1 && row < grid.rows - 1 ? '↓' : ' ';
    const label =
      game.moveKind === 'square' ? highlight(String(row + 1).padStart(2), row === cursor?.row) : '  ';
    const cells = cols.map((col) => drawCell(row, col));
    const band = Array.from({ length: size.height }, (_, line) => {
      const margin = line === (size.height - 1) >> 1 ? label + more : '   ';
      return margin + cells.map((cell) => cell[line]).join(gap ? paint.dim('│') : '');
    });
    return gap && index > 0 ? [rule, ...band] : band;
  });

  return {
    lines: [...header, ...lines],
    width: LABEL_WIDTH + cols.length * pitchX + 1,
    cellAt(x, y) {
      // A column can be clicked on its number too.
      const row =
        game.moveKind === 'column' && y >= 0 && y < headerHeight
          ? rows[0]
          : rows[Math.floor((y - headerHeight) / pitchY)];
      const col = cols[Math.floor((x - LABEL_WIDTH) / pitchX)];
      return row === undefined || col === undefined ? null : { row, col };
    },
  };
}
