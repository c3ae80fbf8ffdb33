// Finds the fumens in a piece of text. tetris-fumen takes any character for a digit, and so misreads
// a URL that has been escaped, and whatever follows a fumen.
import { describeValue, GameError } from '@gridgames/core';

/** Past this, the decoder's time grows faster than the length. It is some 20,000 pages of a replay. */
const MAX_DIGITS = 64_000;
const MAX_TEXT_LENGTH = 10_000_000;
/** How many places are tried for a fumen's end, since each costs a decoding. */
const MAX_ENDINGS = 3;
/** The lines of a wrapped fumen are longer, all but the last. */
const MAX_WORD_LENGTH = 30;
const WORD = /^(?:[A-Z]?[a-z]+|[A-Z]+|[\d/+]+)$|^https?$/;
/** What ends a fumen with no space before it: a URL's next part, a quote or bracket, a table's cell, a sentence. */
const TERMINATOR = /^(?:$|[&#"'`()[\]<>{}|*,;:、。]|[.!](?:\s|$))/;

/** One fumen's place in a text. */
export interface FumenText {
  readonly version: string;
  /** All from its "@" to the next fumen. */
  readonly rest: string;
}

export function findFumens(text: unknown): FumenText[] {
  if (typeof text !== 'string') {
    throw new GameError('malformed', `A fumen must be text, not ${describeValue(text)}.`);
  }
  if (text.length > MAX_TEXT_LENGTH) {
    throw new GameError('too-large', `The text has over ${MAX_TEXT_LENGTH} characters.`);
  }
  const plain = text.normalize('NFKC').replace(/%[2-7][\da-f]|%0[ad]/gi, decodeURIComponent);
  const markers = [...plain.matchAll(/[vmd](\d{3})@/gi)];
  if (markers.length === 0) {
    throw new GameError('malformed', `${describeValue(text)} has no fumen, which starts "v115@".`);
  }
  return markers.map(({ 0: marker, 1: version, index }, place) => ({
    version: version!,
    rest: plain.slice(index + marker.length, markers[place + 1]?.index),
  }));
}

/**
 * What the bare fumen may be, longest first. White space may wrap a fumen or end it, and only decoding can tell;
 * but it is never cut before what looks like more of its digits.
 */
export function candidatesOf({ version, rest }: FumenText): string[] {
  if (version !== '115' && version !== '110') {
    throw new GameError('unsupported-version', `Fumen version ${version} cannot be read; 115 and 110 can.`);
  }
  const endings: string[] = [];
  let digits = '';
  let end = 0;
  for (const [whole, gap, piece] of rest.matchAll(/(\s*)([A-Za-z\d+/?]+)/gy)) {
    const isWord = piece!.length <= MAX_WORD_LENGTH && (WORD.test(piece!) || !/[\r\n]/.test(gap!));
    if (digits && isWord) endings.push(digits);
    if (endings.length === MAX_ENDINGS || digits.length > MAX_DIGITS) break;
    digits += piece!.replaceAll('?', '');
    end += whole.length;
  }

  const after = rest.slice(end, end + 2);
  const isEnded = /^\s/.test(after) || TERMINATOR.test(after);
  if (isEnded) endings.push(digits);
  else if (endings.length === 0) {
    throw new GameError('malformed', `A fumen cannot contain ${describeValue([...after][0])}.`);
  }
  if (endings[0] === '') throw new GameError('malformed', 'The fumen is empty.');
  if (endings[0]!.length > MAX_DIGITS)
    throw new GameError('too-large', `A fumen can have up to ${MAX_DIGITS} digits.`);
  return [...new Set(endings)]
    .filter(({ length }) => length <= MAX_DIGITS)
    .reverse()
    .map((data) => `v${version}@${data}`);
}
