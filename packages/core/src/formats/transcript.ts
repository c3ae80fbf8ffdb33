// A line of squares, as Othello and gomoku write their games.
import type { Warnings } from './reader';

/** What programs put between moves: punctuation, arrows and move numbers. Two dashes alone are a pass. */
const BETWEEN = /=>|\d{1,9}\s*[.)]+|[\s>,;:./|_'[\]()→⇒–—…-]/.source;

/** A line of moves, taken apart. */
export interface Transcript {
  /** For `fromNotation`. Whatever is neither a move nor fit to follow them is left in, for the rules to refuse. */
  readonly moves: string;
  /** A result such as "33-31". */
  readonly score?: string;
  /** `id` from before the moves, and `score` or `note` from after them. */
  readonly tags: Map<string, string>;
}

/** Whether a text is words, with nothing in it that may be a mistyped move. */
function isNote(text: string): boolean {
  return /\p{L}{3}|\p{Lo}{2}/u.test(text) && !/(?:^|\P{L})[a-z]{1,2}\d|[a-z]\d\d?[a-z]\d/iu.test(text);
}

/** `move` is the pattern of a move. Only after a board may a score or a note stand without any. */
export function splitTranscript(
  line: string,
  move: string,
  { warnOnce }: Warnings,
  { followsBoard = false } = {},
): Transcript {
  const tags = new Map<string, string>();
  const [numbered = '', id] = /^(\d+) *[\t,;:|]\s*(?=[a-z]\d)/i.exec(line) ?? [];
  if (id) {
    tags.set('id', id);
    warnOnce('A number before the moves is taken for the id of the game.');
  }
  const text = line.slice(numbered.length);
  const moves: string[] = [];
  let end = 0;
  for (const { 0: piece, 1: written, index } of text.matchAll(
    new RegExp(`-{1,3}>|(${move})|${BETWEEN}`, 'giy'),
  )) {
    if (!written) continue;
    moves.push(written);
    end = index + piece.length;
  }

  const rest = text.slice(end);
  const after = rest.replace(/^[\s,;:|=*.[\]()']+/, '');
  const bare = after.slice(0, after.search(/(?<![\s,;|.[\]()])[\s,;|.[\]()]*$/));
  const score = /^(\d{1,3}\s*[-:–]\s*\d{1,3}|1\/2-1\/2)(?![\d.])/.exec(bare)?.[1];
  const note = bare.slice(score?.length).replace(/^[\s,;:|)\]]+/, '');
  const isApart = end === 0 ? followsBoard : after !== rest;
  if (/^[-–—/]?$/.test(bare)) return { moves: moves.join(' '), tags };
  if (isApart && !score && /^[-+]?\d+(?:\.\d+)?$/.test(note)) tags.set('score', note);
  else if (isApart && isNote(note)) {
    tags.set('note', after.slice(bare.length - note.length).trim());
    warnOnce('Words after a position are taken for a note.');
  } else if (!isApart || note)
    return { moves: `${moves.join(' ')} ${rest.replace(/\s(?=\d+-\d+$)/, ' =')}`, tags };
  return { moves: moves.join(' '), score, tags };
}
