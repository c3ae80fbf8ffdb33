// A picture in characters. Each is four pixels, drawn with the quadrant blocks, unless a glyph is written over it.
import { paint } from '../paint';

/** An index into the palette of 256, or the terminal's own. */
export type Color = number | null;

export interface Ink {
  readonly color: Color;
  readonly style?: 'bold' | 'dim';
}

/** A block's place here has a bit for each quarter that it fills: top left, top right, bottom left, bottom right. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

interface Character {
  readonly pixels: Color[];
  /** The colour of the last shape that was drawn on it. */
  shape?: Color;
  glyph?: Ink & { readonly text: string };
}

function commonest(pixels: readonly Color[]): Color {
  const count = (color: Color) => pixels.filter((pixel) => pixel === color).length;
  return pixels.reduce((best, pixel) => (count(pixel) > count(best) ? pixel : best));
}

function render({ pixels, shape, glyph }: Character): Ink & { text: string; ground: Color } {
  if (glyph) return { ...glyph, ground: commonest(pixels) };
  // A shape is the ink, so that it shows in a copy of the text; and the terminal's own colour can only be a background.
  const behind = pixels.filter((pixel) => pixel !== shape);
  if (behind.length === 0) return { text: '█', color: shape!, ground: shape! };
  const ground = behind.includes(null) ? null : commonest(behind);
  const color =
    shape !== undefined && pixels.includes(shape) ? shape : pixels.find((pixel) => pixel !== ground);
  if (color === undefined) return { text: ' ', color: null, ground };
  const bits = pixels.reduce<number>((sum, pixel, place) => sum + (pixel === color ? 1 << place : 0), 0);
  return { text: QUADRANTS[bits]!, color, ground };
}

/** Shapes are placed in square units: a character is 1 wide and 2 high. */
export class Canvas {
  private readonly rows: Character[][];

  constructor(columns: number, lines: number) {
    const blank = (): Character => ({ pixels: [null, null, null, null] });
    this.rows = Array.from({ length: lines }, () => Array.from({ length: columns }, blank));
  }

  /** Colours a box, or the shape in it whose pixels' centres pass a test, and erases any glyph there. */
  fill(
    left: number,
    top: number,
    width: number,
    height: number,
    color: Color,
    isInside?: (x: number, y: number) => boolean,
  ): void {
    for (let y = Math.round(top); y < Math.round(top + height); y++) {
      for (let half = Math.round(2 * left); half < Math.round(2 * (left + width)); half++) {
        const character = this.rows[y >> 1]?.[half >> 1];
        if (!character || isInside?.(half / 2 + 0.25, y + 0.5) === false) continue;
        character.pixels[2 * (y & 1) + (half & 1)] = color;
        character.glyph = undefined;
        if (isInside) character.shape = color;
      }
    }
  }

  /** Writes from a character's place on. Each character must be one cell wide. */
  write(column: number, line: number, text: string, ink: Ink): void {
    for (const [offset, letter] of [...text].entries()) {
      const character = this.rows[line]?.[column + offset];
      if (character) character.glyph = { ...ink, text: letter };
    }
  }

  toLines(): string[] {
    return this.rows.map((row) => {
      const runs: ReturnType<typeof render>[] = [];
      for (const next of row.map(render)) {
        const last = runs.at(-1);
        const isSameInk = next.text === ' ' || (last?.color === next.color && last.style === next.style);
        if (last && last.ground === next.ground && isSameInk) last.text += next.text;
        else runs.push(next);
      }
      return runs
        .map(({ text, color, ground, style }) => {
          const styled = style ? paint[style] : paint;
          const inked = color === null ? styled : styled.ansi256(color);
          return (ground === null ? inked : inked.bgAnsi256(ground))(text);
        })
        .join('');
    });
  }
}
