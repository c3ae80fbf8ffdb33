import { stripVTControlCharacters } from 'node:util';
import { VISIBLE_HEIGHT } from '@gridgames/tetris';
import type { Size } from '../screen';

/** A cell is twice this many characters wide, and this many high. */
export type Scale = 1 | 2;

/** The widths of a game's parts, and its height. The well has the rows in view, one for a new piece, and the floor. */
export function sizesAt(scale: Scale) {
  const [left, well, next] = [4 + 8 * scale, 2 + 20 * scale, 3 + 8 * scale];
  return {
    left,
    well,
    next,
    game: left + well + next,
    rival: well + 11,
    height: (VISIBLE_HEIGHT + 1) * scale + 1,
  };
}

/** The least that a window must have. */
export function neededSize(scale: Scale, hasRival: boolean): Size {
  const { game, rival, height } = sizesAt(scale);
  return { columns: game + (hasRival ? rival : 0), rows: height };
}

/** Doubled where that leaves room for the two lines below the game. */
export function scaleFor(window: Size, hasRival: boolean): Scale {
  const { columns, rows } = neededSize(2, hasRival);
  return window.columns >= columns && window.rows >= rows + 2 ? 2 : 1;
}

// No user's text is in a panel, so a character is a cell.
function widthOf(line: string): number {
  return stripVTControlCharacters(line).length;
}

/** Panels side by side, each padded to its width. */
export function beside(...panels: (readonly [lines: readonly string[], width: number])[]): string[] {
  const padded = (line: string, width: number) =>
    width ? line.padEnd(width + line.length - widthOf(line)) : line;
  return Array.from({ length: Math.max(...panels.map(([lines]) => lines.length)) }, (_, row) =>
    panels.map(([lines, width]) => padded(lines[row] ?? '', width)).join(''),
  );
}

/**
 * A frame in the middle of the window. The first `width` columns of `body` are centred, as far as `sideWidth` more
 * still fit beside them; each line of `footer` is centred by itself below column `middle` of the body.
 */
export function centreFrame(
  { columns, rows }: Size,
  body: readonly string[],
  footer: readonly string[],
  { width, sideWidth, middle }: { width: number; sideWidth: number; middle: number },
): string[] {
  const indent = (line: string, spaces: number) => ' '.repeat(Math.max(spaces, 0)) + line;
  const left = Math.max(Math.min((columns - width) >> 1, columns - width - sideWidth), 0);
  return [
    ...Array<string>(Math.max((rows - body.length - footer.length) >> 1, 0)).fill(''),
    ...body.map((line) => indent(line, left)),
    ...footer.map((line) =>
      indent(line, Math.min(left + middle - (widthOf(line) >> 1), columns - widthOf(line))),
    ),
  ];
}
