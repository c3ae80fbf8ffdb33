// Finds where a game in PGN's text ends, which no file is bound to mark.
import { tokensOf } from './move-text';
import { type Block, isBlank } from './reader';

const TAG = /^\s*\[\s*\w+\s*"/;
const FIRST_NUMBER = /^\s*1\s*[.)](?!\.)/;
const NEXT_PAIR = /^(?!1\.)\d+\. [a-z]\d+ [a-z]\d+\s*$/i;
/** Three or more moves with nothing between them, as only a transcript has. */
const TRANSCRIPT = /(?:[a-z]\d\d?){3}/i;
/** A line at least this long may have been wrapped. */
const WRAPPED_LENGTH = 60;

/** Whether a line starts with a tag, a comment or a numbered move, or has moves with notes. */
export function startsMoveText(line: string): boolean {
  if (TAG.test(line) || /^\s*\{/.test(line)) return true;
  const opening = line.slice(0, 2000).split(/[#%]/, 1)[0]!;
  if (!/^[\s"]*(?:\d+\s*[.)]+\s*)?[a-z]\d/i.test(opening)) return false;
  if (/\{|\d[!?]|\$\d|\(\s*(?:\d+\.+\s*)?[a-z]\d/i.test(opening)) return true;
  // A number before a transcript counts games, not moves.
  return /^[\s"]*\d/.test(opening) && !TRANSCRIPT.test(opening);
}

/**
 * A game from a line for which {@link startsMoveText} holds. It ends with its result, or before the next game.
 * `startsOther` says whether a line starts a record of another format.
 */
export function moveTextBlock<Item>(
  first: string,
  read: Block<Item>['read'],
  startsOther: (line: string) => boolean,
  unit: Block<Item>['unit'] = TAG.test(first) ? 'game' : 'line',
): Block<Item> {
  const names: string[] = [];
  let hasMoves = false;
  let hasNumbers = false;
  let isInComment = false;
  let depth = 0;
  let previous = '';

  function startsNext(line: string): boolean {
    if (isInComment) return TAG.test(line);
    if (!previous || isBlank(line) || /^\s*;/.test(line) || TAG.test(line)) return false;
    if (startsOther(line)) return true;
    if (!hasMoves || depth > 0 || /^\s*(?:[{(*$]|\d+ ?- ?\d|1\/2)/.test(line)) return false;
    const opening = line.slice(0, 2000).split(/[{(#%]/, 1)[0]!;
    if (FIRST_NUMBER.test(line) || (hasNumbers && TRANSCRIPT.test(opening))) return true;
    // Without tags, only its numbers tell that a line goes on with the game above.
    return names.length === 0 && !/\d\s*[.)]/.test(opening) && previous.length < WRAPPED_LENGTH;
  }

  /** Edax gives the date twice. But a game with no moves ends where the next one's tags begin. */
  function tagStartsNext(name: string): boolean {
    return (
      hasMoves || (name === names[0] && names.at(-1) !== name) || (name === 'fen' && names.includes(name))
    );
  }

  function endIn(line: string): number {
    // Most lines of a database are such a pair, and need no closer look.
    if (hasNumbers && NEXT_PAIR.test(line)) {
      previous = line;
      return -1;
    }
    if (startsNext(line)) return 0;
    if (!isBlank(line)) previous = line;
    const from = isInComment ? line.indexOf('}') + 1 : 0;
    if (isInComment && from === 0) return -1;
    isInComment = false;
    for (const { 0: token, groups, index } of tokensOf(line, from)) {
      const { name, score, broken, word } = groups!;
      if (name) {
        if (tagStartsNext(name.toLowerCase())) return index;
        names.push(name.toLowerCase());
      } else if (broken) {
        if (broken.startsWith('[') && hasMoves) return index;
        isInComment = broken.startsWith('{') && !broken.includes('}');
      } else if (score && depth === 0) {
        const end = index + token.length;
        return end + /^(?:[ \t]*\{[^{}]*\})?/.exec(line.slice(end))![0].length;
      } else if (word) {
        hasMoves = true;
        hasNumbers ||= /^\d/.test(word);
      } else if (token === '(') depth++;
      else if (token === ')' && depth > 0) depth--;
    }
    return -1;
  }

  return { unit, endIn, read };
}
