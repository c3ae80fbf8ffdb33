import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';

/** A user's text on one line, without the characters that a terminal would obey. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\t-\r\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
}

/** Pads by the cells that a text takes on screen, which in many scripts is not its length. */
function padTo(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** Rows as lines, with their columns lined up. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(`${row[column]}`)), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => padTo(`${cell}`, widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}

/** A text as lines of at most this many cells, broken between words. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  // A move stays with its number.
  for (const word of text.match(/(?:^|\s+)(?:(?<=\s\s|: )\d+\. )?\S+/g) ?? []) {
    if (lines.length > 0 && stringWidth(lines.at(-1) + word) <= width) lines[lines.length - 1] += word;
    else lines.push(word.trimStart());
  }
  return lines;
}

export function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}
