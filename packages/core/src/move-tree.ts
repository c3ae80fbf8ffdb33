import { type HashTrie, trieGet, trieSet, trieValues } from './hash-trie';

/** What an annotator thinks of a move: good, bad, brilliant, a blunder, interesting or dubious. */
export type Mark = '!' | '?' | '!!' | '??' | '!?' | '?!';

export const MARKS: readonly Mark[] = ['!', '?', '!!', '??', '!?', '?!'];

/** An immutable tree of moves, from one position on. */
export interface TreeNode<P, Move> {
  /** The move that led here; null at the root. */
  readonly move: Move;
  readonly position: P;
  readonly comment: string;
  readonly mark: Mark | null;
  /** Orders the children of one node, the lowest first. */
  readonly rank: number;
  /** By {@link moveKey}. */
  readonly children: HashTrie<TreeNode<P, Move>>;
  /** The child of the lowest rank. */
  readonly main: TreeNode<P, Move> | null;
  /** Whether the line stops here, so that even `main` is only a variation. */
  readonly isLast: boolean;
  /** Above every child's rank. */
  readonly nextRank: number;
}

const identities = /* @__PURE__ */ new WeakMap<object, string>();
let identityCount = 0;

function comparable(_name: string, value: unknown): unknown {
  if (typeof value === 'bigint' || typeof value === 'symbol') return `\0${String(value)}`;
  if (value !== Object(value) || Array.isArray(value)) return value;
  const object = value as object;
  if (Object.getPrototypeOf(object) === Object.prototype) return object;
  if (!identities.has(object)) identities.set(object, `\0#${identityCount++}`);
  return identities.get(object);
}

/** Equal for the same move: plain data by its content, and an instance, which may hide its content, by identity. */
function moveKey(move: unknown): string {
  return typeof move === 'number' ? String(move) : String(JSON.stringify(move, comparable));
}

export function leaf<P, Move>(move: Move, position: P, rank: number): TreeNode<P, Move> {
  return {
    move,
    position,
    comment: '',
    mark: null,
    rank,
    children: null,
    main: null,
    isLast: false,
    nextRank: 0,
  };
}

export function childOf<P, Move>(node: TreeNode<P, Move>, move: Move): TreeNode<P, Move> | undefined {
  return node.main ? trieGet(node.children, moveKey(move)) : undefined;
}

/** The main one first. */
export function childrenOf<P, Move>(node: TreeNode<P, Move>): TreeNode<P, Move>[] {
  return trieValues(node.children).sort((a, b) => a.rank - b.rank);
}

/** Whether this child is, or once added will be, the main one. */
export function isMainChild<P, Move>(node: TreeNode<P, Move>, child: TreeNode<P, Move>): boolean {
  return !node.main || child.rank <= node.main.rank;
}

/** Adds a child, or replaces the one of the same move. */
export function withChild<P, Move>(node: TreeNode<P, Move>, child: TreeNode<P, Move>): TreeNode<P, Move> {
  if (node.main === child || childOf(node, child.move) === child) return node;
  return {
    ...node,
    children: trieSet(node.children, moveKey(child.move), child),
    main: isMainChild(node, child) ? child : node.main,
    nextRank: Math.max(node.nextRank, child.rank + 1),
  };
}

export function withoutChild<P, Move>(node: TreeNode<P, Move>, child: TreeNode<P, Move>): TreeNode<P, Move> {
  const rest = { ...node, children: trieSet(node.children, moveKey(child.move), undefined) };
  return isMainChild(node, child) ? { ...rest, main: childrenOf(rest)[0] ?? null } : rest;
}
