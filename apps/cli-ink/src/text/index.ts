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
