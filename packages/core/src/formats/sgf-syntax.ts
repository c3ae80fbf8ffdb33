// The syntax of SGF, which GGF shares: "(" opens a tree, ";" a node, and a node has KEY[value] properties.
// Nothing here recurses, since a tree may be as deep as its file is long.
import { describeValue, GameError } from '../errors';
import type { Block, Warnings } from './reader';

/** A node of an SGF tree. */
export interface SgfNode {
  /** In the file's order, once for each value. Keys are in upper case, and values still have their backslashes. */
  readonly properties: [key: string, value: string][];
  readonly children: SgfNode[];
}

const OPENING = /\(\s*;\s*(?:\w+\s*\[|[;()]|$)|^\s*\(\s*$/;
/** Such a line starts a game, even if the one before has broken off. */
const NEXT_GAME = /^\s*(?:\d\s*)?\(\s*;\s*(?:GM|FF)\[\w+\]/i;

/** The index of the "]" that closes a value, or -1. */
function endOfValue(text: string, from: number): number {
  for (let at = from; at < text.length; at++) {
    if (text[at] === ']') return at;
    if (text[at] === '\\') at++;
  }
  return -1;
}

/** The refusal of a record whose brackets do not match. */
export function brokenRecord(): GameError {
  return new GameError('malformed', 'The record breaks off: it must be "(;", KEY[value] pairs and ")".');
}

/** Old files spell keys out, as "AddBlack", where only the capitals count. */
function keyOf(word: string): string {
  return word.length > 2 && /^[A-Z]/.test(word) ? word.replace(/[a-z]/g, '') : word.toUpperCase();
}

function parseSgf(text: string): SgfNode {
  const top: SgfNode = { properties: [], children: [] };
  const forks: SgfNode[] = [];
  const token = /\w+|\S/g;
  let node = top;
  let key = '';
  let awaitsValue = false;
  for (let found = token.exec(text); found; found = token.exec(text)) {
    const [word] = found;
    if (awaitsValue && word !== '[') throw brokenRecord();
    awaitsValue = /\w/.test(word);
    if (word === '[') {
      const end = endOfValue(text, token.lastIndex);
      if (end < 0 || !key || node === top) throw brokenRecord();
      node.properties.push([key, text.slice(token.lastIndex, end)]);
      token.lastIndex = end + 1;
      continue;
    }
    key = awaitsValue ? keyOf(word) : '';
    if (word === ';') {
      const child: SgfNode = { properties: [], children: [] };
      node.children.push(child);
      node = child;
    } else if (word === '(') forks.push(node);
    else if (word === ')') node = forks.pop()!;
    else if (!awaitsValue) throw brokenRecord();
  }
  if (forks.length > 0 || top.children.length !== 1) throw brokenRecord();
  return top.children[0]!;
}

/**
 * The SGF or GGF record that starts on this line, if one does.
 * What stands before it is skipped, unless `holdsData` says that it must be read itself.
 */
export function sgfBlock<Item>(
  first: string,
  read: (root: SgfNode, warnings: Warnings) => Item,
  holdsData: (text: string) => boolean,
): Block<Item> | null {
  const start = first.search(OPENING);
  const before = first.slice(0, Math.max(start, 0));
  if (start < 0 || holdsData(before)) return null;
  let from = start;
  let depth = 0;
  let isInValue = false;

  function endIn(line: string): number {
    const isOtherText = !isInValue && !/[[\]();]/.test(line) && /\d\D+\d/.test(line.slice(0, 200));
    if (depth > 0 && (NEXT_GAME.test(line) || isOtherText)) return 0;
    for (let at = from; at < line.length; at++) {
      if (isInValue) at = endOfValue(line, at);
      if (at < 0) break;
      isInValue = line[at] === '[';
      if (line[at] === '(') depth++;
      if (line[at] === ')' && --depth === 0) return at + 1;
    }
    from = 0;
    return -1;
  }

  return {
    unit: 'game',
    allowsWordsAfter: true,
    endIn,
    read(text, warnings) {
      // A GGF archive's lines start with their number of games.
      if (!/^[\s",\d]*$/.test(before)) warnings.warn(`${describeValue(before.trim())} before it is skipped.`);
      return read(parseSgf(text.slice(start)), warnings);
    },
  };
}
