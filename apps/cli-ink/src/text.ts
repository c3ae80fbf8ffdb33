import { stripVTControlCharacters } from 'node:util';

/** A user's text on one line, without the characters that a terminal would obey. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[\t-\r\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
}
