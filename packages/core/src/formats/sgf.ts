// What SGF means, as far as that is the same in every game.
import { describeValue, GameError } from '../errors';
import type { GridPosition } from '../grid-position';
import { GameHistory } from '../history';
import type { Mark } from '../move-tree';
import type { Player } from '../player';
import type { MoveOf } from '../position';
import type { Warnings } from './reader';
import { addTag, type Draft, type GameRecord, HEADINGS, takeTag } from './record';
import type { SgfNode } from './sgf-syntax';
import { branchesOf, joinComments, type WrittenNode, writtenNode } from './written-tree';

const KEYS = { event: 'EV', date: 'DT', black: 'PB', white: 'PW' } as const;
const MARK_PROPERTIES: Readonly<Record<Mark, string>> = {
  '!': 'TE[1]',
  '!!': 'TE[2]',
  '?': 'BM[1]',
  '??': 'BM[2]',
  '!?': 'IT[]',
  '?!': 'DO[]',
};
const SET_UP = ['AB', 'AW', 'AE', 'PL'];
const DRAWINGS = ['LB', 'CR', 'TR', 'SQ', 'MA', 'SL', 'AR', 'LN', 'DD', 'VW'];
/** These describe the file, not the game. */
const FILE_KEYS = ['FF', 'CA', 'ST'];
/** Our own key, for "name=value" of a tag that SGF has no key for. */
const OTHER_TAG = 'XT';
/** Our own key, for a result that RE cannot express. */
const MARGIN = 'XM';
const RESERVED = [
  ...Object.values(KEYS),
  ...SET_UP,
  ...DRAWINGS,
  ...FILE_KEYS,
  ...['GM', 'SZ', 'RE', 'B', 'W', 'C', OTHER_TAG, MARGIN],
];
const ENDINGS: Readonly<Record<string, string>> = { R: 'resigned', T: 'time', F: 'forfeit' };

/** A backslash protects the next character, and takes a line end away. */
function unescapeText(value: string): string {
  return value.replace(/\\(?:\r\n?|\n|(.))/gs, '$1').replace(/\r\n?/g, '\n');
}

function property(key: string, value: string): string {
  return `${key}[${value.replace(/[\\\]]/g, '\\$&')}]`;
}

/** An SGF game, before the rules have seen it. */
export interface SgfGame {
  /** All that describes the game, GM, SZ and RU included. */
  readonly tags: Map<string, string>;
  /** The set-up stones in the file's order; a null player clears the point. */
  readonly stones: readonly (readonly [point: string, player: Player | null])[];
  readonly turn: Player;
  readonly root: WrittenNode;
}

function playerOf(letter: string): Player {
  if (/^[b1]$/i.test(letter)) return 1;
  if (/^[w2]$/i.test(letter)) return 2;
  throw new GameError('malformed', `The side to move is B or W, not ${describeValue(letter)}.`);
}

function markOf(key: string, value: string): Mark | undefined {
  const marks = Object.keys(MARK_PROPERTIES) as Mark[];
  const withValue = (given: string) => marks.find((mark) => MARK_PROPERTIES[mark] === `${key}[${given}]`);
  return withValue(value.trim()) ?? withValue('1') ?? withValue('');
}

/** Sorts a tree's properties into tags, set-up stones and moves. */
export function readSgfTree(tree: SgfNode, { warnOnce }: Warnings): SgfGame {
  const tags = new Map<string, string>();
  const stones: [string, Player | null][] = [];
  const root = writtenNode(null);
  let turn: Player | undefined;
  let firstPlayer: Player | undefined;

  /** `isStart` says that no move or fork leads to a node. */
  const stack = [{ source: tree, parent: root, isStart: true }];
  for (let item = stack.pop(); item; item = stack.pop()) {
    const { source, parent, isStart } = item;
    let node = parent;
    const addNode = (move: string | null, player?: Player) => {
      const child = writtenNode(move, player);
      node.children.push(child);
      node = child;
    };
    // Some programs put several moves in a node, and Edax puts the first in the root.
    for (const [key, value] of source.properties) {
      if (key === 'B' || key === 'W') addNode(value.trim(), playerOf(key));
      else if (SET_UP.includes(key) && key !== 'PL' && !isStart) {
        addNode(`${key}[${value}]`);
        node.error = 'Set-up stones can come only before the first move.';
      }
    }
    const hasMove = node !== parent;
    if (!hasMove) addNode(null);
    firstPlayer ??= parent.children[0]?.player;

    for (const [key, value] of source.properties) {
      const mark = hasMove && markOf(key, value);
      if (key === 'C') node.comment = joinComments(node.comment, unescapeText(value).trim(), '\n');
      else if (mark) node.mark = mark;
      else if (key === 'B' || key === 'W' || FILE_KEYS.includes(key) || (SET_UP.includes(key) && !isStart))
        continue;
      else if (key === 'PL') turn = playerOf(value.trim());
      else if (SET_UP.includes(key)) stones.push([value.trim(), key === 'AE' ? null : playerOf(key[1]!)]);
      else if (!isStart || DRAWINGS.includes(key) || (hasMove && source !== tree)) {
        warnOnce(`SGF's ${describeValue(key)} is not kept; a move keeps its comment and its mark.`);
      } else if (key !== OTHER_TAG) addTag(tags, key, unescapeText(value));
      else
        addTag(
          tags,
          `${OTHER_TAG} ${value.split('=', 1)[0]}`,
          unescapeText(value.slice(value.indexOf('=') + 1)),
        );
    }
    const staysAtStart = isStart && !hasMove && source.children.length === 1;
    for (const child of source.children.toReversed())
      stack.push({ source: child, parent: node, isStart: staysAtStart });
  }
  return { tags, stones, turn: turn ?? firstPlayer ?? 1, root };
}

/** RE's winner, margin and ending. `outright` is the margin of a win that names none. */
function readResult(text: string, outright: number): { result?: number; ending?: string } | null {
  if (/^\s*(?:\??|void)\s*$/i.test(text)) return {};
  if (/^\s*(?:0|draw|jigo)\s*$/i.test(text)) return { result: 0 };
  const [, winner, margin, word] =
    /^([BW])\+\s*(?:(\d+(?:\.\d+)?)|([A-Z]*))$/.exec(text.trim().toUpperCase()) ?? [];
  if (!winner) return null;
  const size = margin && outright > 1 ? Math.min(Number(margin), Number.MAX_SAFE_INTEGER) : outright;
  const ending = /^(?:R|RESIGN\w*|T|TIME\w*|F|FORFEIT)$/.test(word ?? '') ? ENDINGS[word![0]!] : undefined;
  return { result: (winner === 'B' ? size : -size) + 0 || 0, ending };
}

/** The fields of a record, from the tags that the game has left. `outright` is the margin of a win that names none. */
export function readSgfFields<P extends GridPosition<P>>(
  given: Map<string, string>,
  outright: number,
): Omit<Draft<P>, 'position'> {
  const headings = Object.fromEntries(HEADINGS.map((name) => [name, takeTag(given, KEYS[name])]));
  const recorded = readResult(given.get('RE') ?? '', outright);
  if (recorded) given.delete('RE');
  if (recorded?.ending) given.set('ending', recorded.ending);
  const margin = Number(takeTag(given, MARGIN) || Number.NaN);
  const nameOf = (key: string) =>
    key.startsWith(`${OTHER_TAG} `)
      ? key.slice(OTHER_TAG.length + 1).replace(/%(?:25|3D|5C|5D)/g, decodeURIComponent)
      : key;
  const tags = new Map([...given].map(([key, value]) => [nameOf(key), value]));
  return { ...headings, result: Number.isFinite(margin) ? margin : recorded?.result, tags };
}

/** What {@link writeSgfRecord} needs to know of a game. */
export interface SgfDialect<P extends GridPosition<P>> {
  /** GM, SZ, and whatever else gives the rules. */
  readonly rules: Readonly<Record<string, string>>;
  /** The margin of a win that names none. */
  readonly outright: number;
  /** The squares of the game's usual pieces that this game starts without. */
  readonly cleared?: readonly number[];
  /** A move, or a square's number, as the value of B, W, AB or AW. */
  point(move: MoveOf<P>): string;
}

function writeResult({ result, tags }: Pick<GameRecord<never>, 'result' | 'tags'>, outright: number): string {
  if (!result) return result === 0 ? '0' : '?';
  const ending = Object.keys(ENDINGS).find((letter) => ENDINGS[letter] === tags.ending);
  return `${result > 0 ? 'B' : 'W'}+${ending ?? (outright > 1 ? Math.abs(result) : '')}`;
}

function writeRoot<P extends GridPosition<P>>(
  record: GameRecord<P>,
  { rules, outright, cleared = [], point }: SgfDialect<P>,
): string {
  const { start } = record.position;
  const written = writeResult(record, outright);
  const asRead = readResult(written, outright);
  const tags = Object.entries(record.tags).filter(
    ([name, value]) => name !== 'ending' || value !== asRead?.ending,
  );
  const cells = start.grid.toRows().flat();
  const squaresOf = (player: Player) => cells.flatMap((cell, square) => (cell === player ? square : []));
  const points = (key: string, squares: readonly number[]) =>
    squares.length > 0 ? key + squares.map((square) => `[${point(square)}]`).join('') : '';
  return [
    'FF[4]CA[UTF-8]',
    ...Object.entries(rules).map(([key, value]) => property(key, value)),
    ...HEADINGS.map((name) => (record[name] === undefined ? '' : property(KEYS[name], record[name]))),
    record.result === undefined ? '' : property('RE', written),
    asRead?.result === record.result ? '' : property(MARGIN, String(record.result)),
    ...tags.map(([name, value]) =>
      /^[A-Z]{1,2}$/.test(name) && !RESERVED.includes(name) && !(name in rules)
        ? property(name, value)
        : property(OTHER_TAG, `${name.replace(/[%=\\\]]/g, encodeURIComponent)}=${value}`),
    ),
    points('AB', squaresOf(1)),
    points('AW', squaresOf(2)),
    points('AE', cleared),
    start.grid.isEmpty && start.turn === 1 ? '' : `PL[${start.turn === 1 ? 'B' : 'W'}]`,
  ].join('');
}

/** One game as SGF, with its variations, comments and marks. */
export function writeSgfRecord<P extends GridPosition<P>>(
  record: GameRecord<P>,
  dialect: SgfDialect<P>,
): string {
  const { position } = record;
  const start = (record.history ?? GameHistory.from(position.start, position.moves())).goTo(0);
  const pieces: string[] = [];
  const stack: (string | [node: string, at: GameHistory<P>])[] = [
    ')\n',
    [`(;${writeRoot(record, dialect)}`, start],
  ];
  for (let item = stack.pop(); item; item = stack.pop()) {
    if (typeof item === 'string') {
      pieces.push(item);
      continue;
    }
    const [node, at] = item;
    pieces.push(node, at.mark ? MARK_PROPERTIES[at.mark] : '', at.comment && property('C', at.comment));
    const { main, others } = branchesOf(at);
    const nodeOf = (next: GameHistory<P>) =>
      `;${at.current.turn === 1 ? 'B' : 'W'}[${dialect.point(next.lastMove)}]`;
    for (const other of others.toReversed()) stack.push(')', [`\n(${nodeOf(other)}`, other]);
    if (others.length > 0) {
      // Where the game ended, an empty node is the main line.
      if (main) stack.push(')', [`\n(${nodeOf(main)}`, main]);
      else stack.push('\n(;)');
    } else if (main) stack.push([`${at.canUndo ? '' : '\n'}${nodeOf(main)}`, main]);
  }
  return pieces.join('');
}
