import { describeValue, GameError } from '@gridgames/core';

/** Past this, the decoder's time grows faster than the length. It is some 20,000 pages of a replay. */
const MOST_DIGITS = 64_000;
const LONGEST_TEXT = 1_000_000;

/**
 * The fumen in a piece of text, bare. tetris-fumen takes any character for a digit, and so misreads
 * a URL that has been escaped or goes on after the fumen.
 */
export function extractFumen(text: unknown): string {
  if (typeof text !== 'string') {
    throw new GameError('malformed', `A fumen must be text, not ${describeValue(text)}.`);
  }
  if (text.length > LONGEST_TEXT) {
    throw new GameError('too-large', `The text has over ${LONGEST_TEXT} characters.`);
  }
  const plain = text.normalize('NFKC').replace(/%[0-7][\da-f]/gi, decodeURIComponent);
  const markers = [...plain.matchAll(/[vmd](\d{3})@/gi)];
  const marker = markers[0];
  if (!marker) throw new GameError('malformed', `${describeValue(text)} has no fumen, which starts "v115@".`);
  if (markers.length > 1) {
    throw new GameError('malformed', `The text has ${markers.length} fumens; give one at a time.`);
  }
  if (marker[1] !== '115' && marker[1] !== '110') {
    throw new GameError('unsupported-version', `Fumen version ${marker[1]} cannot be read; 115 and 110 can.`);
  }
  // It ends with its URL's parameter, or with the quotes or brackets that it stands in.
  const [data = ''] = plain.slice(marker.index + marker[0].length).split(/[&#"'`)\]>]/, 1);
  const digits = data.replace(/[?\s]/g, '').replace(/[.,;]$/, '');
  const stray = /[^A-Za-z\d+/]/u.exec(digits);
  if (stray) throw new GameError('malformed', `A fumen cannot contain ${describeValue(stray[0])}.`);
  if (digits === '') throw new GameError('malformed', 'The fumen is empty.');
  if (digits.length > MOST_DIGITS) {
    throw new GameError('too-large', `A fumen can have ${MOST_DIGITS} digits, not ${digits.length}.`);
  }
  return `v${marker[1]}@${digits}`;
}
