// PGN's text: tags, numbered moves, {comments}, (variations) and marks. For these games it has no standard,
// so this goes by what programs write.
import { describeValue, GameError } from '../errors';
import type { GridPosition } from '../grid-position';
import type { GameHistory } from '../history';
import { MARKS, type Mark } from '../move-tree';
import type { Warnings } from './reader';
import { branchesOf, joinComments, type WrittenNode, writtenNode } from './written-tree';

const TOKEN = /* @__PURE__ */ new RegExp(
  [
    // Programs leave quotes in a value unescaped, so only a quote before "]" ends it.
    /\[\s*(?<name>\w+)\s*"(?<value>(?:[^"\\\r\n]|\\.|"(?!\s*\])){0,100000})"\s*\]/,
    /\{(?<comment>[^{}]*)\}|(?:^[ \t]*;|[%#])(?<remark>[^\r\n]*)/,
    /(?<score>(?<![\w/.])(?:\d{1,3} ?- ?\d{1,3}(?![\d.])|1\/2-1\/2)|\*)/,
    /(?<broken>[[{].*)/,
    /(?<glyph>\$\d+|[!?]+)/,
    /(?<word>[^\s[{()$!?*%#"]+|[^\s()"])|[()]/,
  ]
    .map((part) => part.source)
    .join('|'),
  'gm',
);

/** A tag, comment, remark, score, glyph or word, by the names of its groups; a bracket; or a broken tag or comment. */
export function* tokensOf(text: string, from = 0): Generator<RegExpExecArray> {
  for (let at = from; ; ) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(text);
    if (!token) return;
    at = TOKEN.lastIndex;
    yield token;
  }
}

/** The marks of $1 to $6. */
const GLYPHS: readonly Mark[] = ['!', '?', '!!', '??', '!?', '?!'];

/** One game's text, taken apart. */
export interface MoveText {
  readonly tags: readonly (readonly [name: string, value: string])[];
  readonly root: WrittenNode;
  /** Each comment and variation of the main line as it is written, after the number of its move: "move 2: Book". */
  readonly asides: readonly string[];
  /** The result that closed the moves, if one did. */
  readonly score?: string;
}

/** The main line or a variation, while it is being read. */
interface Line {
  /** Where its text starts. */
  readonly from: number;
  /** The node that its next move follows. */
  last: WrittenNode;
  /** The node before its last move; null until it has one. */
  parent: WrittenNode | null;
  /** Whether it hangs in the tree. Brackets that follow no move stand in for none. */
  readonly isAttached: boolean;
  /** A comment that waits for its first move. */
  opening: string;
}

/** `move` is the pattern of a move, in lower case. A word that is no run of moves is kept whole, for the rules to refuse. */
export function parseMoveText(text: string, move: string, { warnOnce }: Warnings): MoveText {
  const pieces = new RegExp(`(${move})|\\d+\\.+|[.…,;-]`, 'giy');
  const oneMove = new RegExp(`^(?:${move})$`, 'i');
  const tags: [string, string][] = [];
  const asides: string[] = [];
  const root = writtenNode(null);
  const outer: Line[] = [];
  let line: Line = { from: 0, last: root, parent: null, isAttached: true, opening: '' };
  let count = 0;
  let closingScore: string | undefined;

  function movesIn(word: string): string[] {
    if (oneMove.test(word)) return [word];
    if (/^\d+\.+$/.test(word)) return [];
    const found = [...word.matchAll(pieces)];
    const isMoves = found.reduce((length, [piece]) => length + piece.length, 0) === word.length;
    return isMoves ? found.flatMap(([, square]) => square ?? []) : [word];
  }

  function addMoves(word: string): void {
    for (const written of movesIn(word)) {
      const node = writtenNode(written);
      node.comment = line.opening;
      line.last.children.push(node);
      line.parent = line.last;
      line.last = node;
      line.opening = '';
      if (outer.length === 0) count++;
    }
  }

  function addComment(comment: string, between = ' '): void {
    // Among lines that start with ";", an empty one parts two paragraphs.
    const join = (before: string) =>
      before && between === '\n' ? `${before}\n${comment}` : joinComments(before, comment);
    if (line.parent || outer.length === 0) line.last.comment = join(line.last.comment);
    else line.opening = join(line.opening);
  }

  function addAside(aside: string): void {
    if (outer.length === 0) asides.push(`move ${count}: ${aside.replace(/\s+/g, ' ').trim()}`);
  }

  function addGlyph(glyph: string): void {
    const mark = MARKS.find((known) => known === glyph) ?? GLYPHS[Number(glyph.slice(1)) - 1];
    if (mark && line.parent && !line.last.mark) line.last.mark = mark;
    else warnOnce('Of the glyphs, only one of ! ? !! ?? !? ?! ($1 to $6) is kept for a move.');
  }

  function closeVariation(to: number): void {
    const { from, parent, isAttached } = line;
    line = outer.pop()!;
    if (!parent || !isAttached) addComment(text.slice(from - 1, to + 1));
    addAside(text.slice(from, to));
  }

  let skipsBracket = false;
  for (const { 0: token, groups, index } of tokensOf(text)) {
    const { name, value, comment, remark, score, broken, glyph, word } = groups!;
    if (name) tags.push([name, value!.replace(/\\(["\\])/g, '$1')]);
    else if (broken)
      throw new GameError('malformed', `${describeValue(broken)} is not a whole tag or comment.`);
    else if (glyph) addGlyph(glyph);
    else if (score && outer.length === 0) closingScore = score;
    else if (score) addComment(score);
    else if (comment !== undefined || remark !== undefined) {
      addComment((comment ?? remark!).replace(/\r\n?/g, '\n').trim(), remark === undefined ? ' ' : '\n');
      addAside(comment ?? remark!);
    } else if (word) {
      // Some number their moves "1)".
      skipsBracket = outer.length === 0 && /^\d+$/.test(word) && text[index + word.length] === ')';
      if (!skipsBracket) addMoves(word);
    } else if (token === '(') {
      outer.push(line);
      const last = line.parent ?? writtenNode(null);
      line = { from: index + 1, last, parent: null, isAttached: line.parent !== null, opening: '' };
    } else if (outer.length > 0) closeVariation(index);
    else if (!skipsBracket)
      throw new GameError('malformed', `After move ${count}, a ")" closes no variation.`);
  }
  if (outer.length > 0)
    throw new GameError('malformed', `The variation after move ${count} is never closed.`);
  return { tags, root, asides, score: closingScore };
}

const LINE_WIDTH = 80;

/** Braces cannot hold a brace, nor a line that looks like the next game's tag. Lines that start with ";" can. */
function writeComment(comment: string): string {
  if (!/[{}]|[\r\n][ \t]*\[/.test(comment)) return `{${comment}}`;
  return `\n${comment.replace(/\r\n?/g, '\n').replace(/(?<=^|\n)/g, '; ')}\n`;
}

function wrap(words: readonly string[]): string {
  const pieces: string[] = [];
  let width = 0;
  for (const [index, word] of words.entries()) {
    const isJoined = width === 0 || word === ')' || words[index - 1] === '(' || word.startsWith('\n');
    const isBroken = !isJoined && width + 1 + word.length > LINE_WIDTH;
    const piece = (isJoined ? '' : isBroken ? '\n' : ' ') + word;
    const lineEnd = piece.lastIndexOf('\n');
    width = lineEnd < 0 ? width + piece.length : piece.length - lineEnd - 1;
    pieces.push(piece);
  }
  return pieces.join('');
}

/** A whole tree: `1. f5 d6 {Perpendicular} (1... f6 2. e6) 2. c3!?`. A pass is left out where that loses nothing. */
export function writeMoveText<P extends GridPosition<P>>(history: GameHistory<P>): string {
  const start = history.goTo(0);
  const words = start.comment ? [writeComment(start.comment)] : [];
  let needsNumber = true;

  function writeMove(at: GameHistory<P>, count: number): void {
    const number = count % 2 === 0 ? `${count / 2 + 1}. ` : needsNumber ? `${(count + 1) / 2}... ` : '';
    words.push(number + at.current.formatMove(at.lastMove) + (at.mark ?? ''));
    if (at.comment) words.push(writeComment(at.comment));
    needsNumber = at.comment !== '';
  }

  /** What is left to write, last first: a bracket, the move that led to a node, or all that follows a node. */
  const stack: ('(' | ')' | { part: 'move' | 'rest'; at: GameHistory<P>; count: number })[] = [
    { part: 'rest', at: start, count: 0 },
  ];
  for (let item = stack.pop(); item; item = stack.pop()) {
    if (typeof item === 'string') {
      words.push(item);
      needsNumber = true;
      continue;
    }
    const { part, at, count } = item;
    if (part === 'move') {
      writeMove(at, count);
      continue;
    }
    const { main, others } = branchesOf(at);
    const isImplied =
      main?.lastMove === 'pass' && branchesOf(main).main !== null && !main.comment && !main.mark;
    if (main && !isImplied) writeMove(main, count);
    if (main) stack.push({ part: 'rest', at: main, count: isImplied ? count : count + 1 });
    for (const other of others.reverse()) {
      stack.push(')', { part: 'rest', at: other, count: count + 1 }, { part: 'move', at: other, count });
      // A variation stands in for a move, so one that goes on from the game's end repeats its last.
      if (!main && at.canUndo)
        stack.push({ part: 'move', at: at.withComment('').withMark(null), count: count - 1 });
      stack.push('(');
    }
  }
  return wrap(words);
}
