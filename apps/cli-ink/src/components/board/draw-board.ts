import type { Coord } from '@gridgames/core';
import { accent, hasColor, paint } from '../paint';
import type { Size } from '../screen';
import { visible } from '../scrolling';
import { Canvas, type Ink } from './canvas';
import { drawDisc, drawPiece, type Spot } from './draw-piece';
import { cellsThatFit, chooseLayout, type Layout } from './layout';
import { type BoardScene, type CellView, cellViewer, scoreNote } from './scene';
import { BRACKETS, colorOf, glyphOf, type Theme, themeOf, usesLetters } from './theme';

export interface DrawnBoard {
  readonly lines: string[];
  readonly width: number;
  /** The cell under a character of the drawing, if there is one. */
  cellAt(x: number, y: number): Coord | null;
}

/** The part of a board that is in view, and where it is drawn. */
interface Sheet {
  readonly scene: BoardScene;
  readonly layout: Layout;
  readonly theme: Theme;
  readonly canvas: Canvas;
  readonly rows: readonly number[];
  readonly cols: readonly number[];
  /** The middle of the cell at these places among the rows and columns in view. */
  centre(down: number, across: number): Spot;
}

const LABEL_WIDTH = 3;
const ALARM = 160;
/** By whether a crossing is on the first line, between or on the last; and the same across. */
const CROSSINGS = ['┌┬┐', '├┼┤', '└┴┘'];

const lineOf = ({ y }: Spot) => Math.floor(y / 2 - 0.01);
const third = (index: number, last: number) => Number(index > 0) + Number(index === last);

function writeCentred(canvas: Canvas, spot: Spot, text: string, ink: Ink): void {
  canvas.write(Math.floor(spot.x - text.length / 2), lineOf(spot), text, ink);
}

/** Lines that cross at these columns and lines of characters. Without a border, the outermost are left out. */
function drawRules({ canvas, theme }: Sheet, xs: number[], ys: number[], hasBorder: boolean): void {
  const inset = hasBorder ? 0 : 1;
  for (let y = ys[0]! + inset; y <= ys.at(-1)! - inset; y++) {
    for (let x = xs[0]! + inset; x <= xs.at(-1)! - inset; x++) {
      const [down, across] = [ys.indexOf(y), xs.indexOf(x)];
      if (down < 0 && across < 0) continue;
      const crossing = CROSSINGS[third(down, ys.length - 1)]![third(across, xs.length - 1)]!;
      const straight = down < 0 ? '│' : '─';
      canvas.write(x, y, down < 0 || across < 0 ? straight : crossing, { color: theme.lines });
    }
  }
}

function drawGrid(sheet: Sheet): void {
  const { scene, layout, rows, cols, centre } = sheet;
  const fences = (count: number, pitch: number, first: number) =>
    Array.from({ length: count + 1 }, (_, index) => first + index * pitch);
  if (layout.isRuled) {
    const [xs, ys] = [
      fences(cols.length, layout.pitchX, 0),
      fences(rows.length, layout.pitchY / 2, layout.hoverLines),
    ];
    drawRules(sheet, xs, ys, scene.game.boardStyle !== 'lines');
  } else if (scene.game.boardStyle === 'points') {
    const xs = cols.map((_, across) => Math.floor(centre(0, across).x));
    drawRules(
      sheet,
      xs,
      rows.map((_, down) => lineOf(centre(down, 0))),
      true,
    );
  }
}

/** Whether a piece hides its cell's tint, being too large for one line and too small to leave a margin in two. */
const isCovering = ({ diameter }: Layout) => diameter === 3;

function drawTint({ canvas, layout, scene, theme }: Sheet, centre: Spot, { tint, piece }: CellView): void {
  const { pitchX, pitchY, diameter, isRuled } = layout;
  const color = tint && theme[tint];
  const fill = (width: number, height: number) =>
    color && canvas.fill(centre.x - width / 2, centre.y - height / 2, width, height, color);
  if (scene.game.boardStyle === 'holes' && diameter > 0) {
    const isFramed = piece || tint !== 'cursor';
    if (isFramed) fill(pitchX, pitchY - diameter > 1 ? pitchY : diameter);
    drawDisc(canvas, centre, diameter, color && !isFramed ? color : theme.lines);
  } else if (!(piece && isCovering(layout))) {
    fill(isRuled ? pitchX - 1 : 3, isRuled ? pitchY - 2 : 2);
  }
}

function drawCell(sheet: Sheet, centre: Spot, view: CellView): void {
  const { canvas, layout, scene, theme } = sheet;
  const { piece, isOnEdge, tint, note } = view;
  const isPoints = scene.game.boardStyle === 'points';
  if (piece && layout.diameter > 0) {
    drawPiece(
      canvas,
      { ...centre, y: centre.y + (isCovering(layout) ? 0.5 : 0) },
      layout.diameter,
      piece,
      isOnEdge,
    );
    if (tint && isCovering(layout)) writeCentred(canvas, centre, '▄', { color: theme[tint] });
  } else if (piece) {
    const glyph = isOnEdge ? '|' : glyphOf(piece);
    writeCentred(canvas, centre, isPoints ? ` ${glyph} ` : glyph, { color: colorOf(piece), style: 'bold' });
  } else if (note) {
    const isInHole = scene.game.boardStyle === 'holes' && layout.diameter > 0;
    const onTint = tint && theme.board !== null && !isInHole ? 16 : theme.text;
    writeCentred(canvas, centre, note.text, { color: note.isAlarm ? ALARM : onTint, style: note.style });
  } else if (layout.diameter === 0 && !layout.isRuled && (!isPoints || tint)) {
    const hole = scene.game.boardStyle === 'holes' && !usesLetters() ? '●' : '·';
    writeCentred(canvas, centre, isPoints ? '─┼─' : hole, { color: theme.lines });
  }
  if (tint && !hasColor) {
    for (const side of [0, 1])
      writeCentred(canvas, { ...centre, x: centre.x + 2 * side - 1 }, BRACKETS[tint][side]!, { color: null });
    if (note && note.text.length > 1) writeCentred(canvas, centre, ' ', { color: null });
  }
}

/** Above a board of columns: the disc that is about to drop, and each column's score. */
function drawHover({ scene, layout, canvas, cols, centre }: Sheet): void {
  const { cursor, position, pieces, analysis } = scene;
  const piece = pieces[position.turn];
  for (const [across, col] of cols.entries()) {
    const { x } = centre(0, across);
    const score = scoreNote(scene, position.moveAt(0, col), Math.max(3, layout.pitchX - 1));
    if (score)
      writeCentred(canvas, { x, y: 2 * layout.hoverLines - 1 }, score.text, {
        color: null,
        style: score.style,
      });
    if (col !== cursor?.col) continue;
    const lines = layout.hoverLines - (analysis ? 1 : 0);
    const diameter = Math.min(layout.diameter, 2 * lines);
    if (diameter > 2) drawPiece(canvas, { x, y: 2 * lines - diameter / 2 }, diameter, piece);
    else
      writeCentred(canvas, { x, y: 2 * lines - 1 }, glyphOf(piece), { color: colorOf(piece), style: 'bold' });
  }
}

/** The names of the columns. Arrows point to what is out of view. */
function columnLabels({ scene: { game, position, cursor }, cols, centre }: Sheet, indent: number): string {
  let [text, width] = [`${' '.repeat(indent - 1)}${cols[0]! > 0 ? '←' : ' '}`, 0];
  for (const [across, col] of cols.entries()) {
    const name = position.formatMove(position.moveAt(0, col));
    const label = game.moveKind === 'column' ? name : name.charAt(0);
    const start = Math.floor(centre(0, across).x - label.length / 2);
    text += ' '.repeat(start - width) + highlight(label, col === cursor?.col);
    width = start + label.length;
  }
  return cols.at(-1)! < position.grid.cols - 1 ? `${text} →` : text;
}

const highlight = (label: string, isAimedAt: boolean) =>
  isAimedAt ? paint.bold(accent(label)) : paint.dim(label);

function rowLabel({ scene: { game, position, cursor }, rows, centre }: Sheet, line: number): string {
  const down = rows.findIndex((_, index) => lineOf(centre(index, 0)) === line);
  const row = rows[down];
  let more = ' ';
  if (down === 0 && row! > 0) more = '↑';
  else if (down === rows.length - 1 && row! < position.grid.rows - 1) more = '↓';
  if (game.moveKind === 'column') return more;
  return (row === undefined ? '  ' : highlight(String(row + 1).padStart(2), row === cursor?.row)) + more;
}

/** The board and its labels, as large as the room allows, and scrolled if need be. */
export function drawBoard(scene: BoardScene, outerRoom: Size): DrawnBoard {
  const { game, position, cursor } = scene;
  const { grid } = position;
  const isColumns = game.moveKind === 'column';
  const indent = isColumns ? 1 : LABEL_WIDTH;
  const room = { columns: outerRoom.columns - indent - 1, rows: outerRoom.rows - 1 };
  const layout = chooseLayout(game, grid, room, cursor !== undefined || Boolean(scene.analysis));
  const { pitchX, pitchY, rimX, rimY, hoverLines } = layout;
  const fitting = cellsThatFit(layout, room);
  const focus = cursor ?? position.lastPlaced ?? { row: grid.rows - 1, col: 0 };
  const [rows, cols] = [
    visible(grid.rows, fitting.rows, focus.row),
    visible(grid.cols, fitting.cols, focus.col),
  ];
  const [width, height] = [cols.length * pitchX + rimX, Math.ceil((rows.length * pitchY + rimY) / 2)];
  const origin = { x: rimX / 2, y: 2 * hoverLines + rimY / 2 };
  const centre = (down: number, across: number) => ({
    x: origin.x + (across + 0.5) * pitchX,
    y: origin.y + (down + 0.5) * pitchY,
  });
  const sheet = {
    scene,
    layout,
    rows,
    cols,
    centre,
    theme: themeOf(game),
    canvas: new Canvas(width, hoverLines + height),
  };

  sheet.canvas.fill(0, 2 * hoverLines, width, 2 * height, sheet.theme.board);
  drawGrid(sheet);
  const view = cellViewer(scene, Math.max(3, pitchX - 1));
  const cells = rows.flatMap((row, down) =>
    cols.map((col, across) => [centre(down, across), view({ row, col })] as const),
  );
  // Every tint first, since one may reach into the next cell.
  for (const cell of cells) drawTint(sheet, ...cell);
  for (const cell of cells) drawCell(sheet, ...cell);
  if (hoverLines > 0) drawHover(sheet);

  const picture = sheet.canvas.toLines().map((line, index) => rowLabel(sheet, index) + line);
  const labels = columnLabels(sheet, indent);
  return {
    lines: isColumns ? [...picture, labels] : [labels, ...picture],
    width: indent + width + 1,
    cellAt(x, y) {
      const col = cols[Math.floor((x - indent + 0.5 - origin.x) / pitchX)];
      // A column can be clicked above the board, and on its number.
      const inColumn = y >= 0 && y <= picture.length ? rows[0] : undefined;
      const row = isColumns ? inColumn : rows[Math.floor((2 * y - 1 - origin.y) / pitchY)];
      return row === undefined || col === undefined ? null : { row, col };
    },
  };
}
