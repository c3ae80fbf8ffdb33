import { checkInteger, checkObject, checkSave } from './checks';
import { describeValue, GameError } from './errors';
import { childOf, childrenOf, type Mark, type TreeNode } from './move-tree';

const VERSION = 1;

/** A `GameHistory` as plain JSON. It is flat, so a tree of any depth can be stringified, parsed and cloned. */
export interface SavedHistory<Move = unknown> {
  readonly game: 'history';
  readonly version: number;
  /** What the first position's `toJSON` gave. */
  readonly start: unknown;
  /** The comment on the first position, if any. */
  readonly comment?: string;
  /** Set here, or on a node, where the line stops though moves follow. */
  readonly last?: true;
  /** Every move, depth first. One with `index` starts a variation, after that many moves of the line before it. */
  readonly nodes: readonly { move: Move; index?: number; comment?: string; mark?: Mark; last?: true }[];
  /** The line on show ends with the last of the first `end` nodes. */
  readonly end: number;
  /** How many moves of that line have been played. */
  readonly index: number;
}

export function saveHistory<P, Move>(
  root: TreeNode<P, Move>,
  line: readonly Move[],
  index: number,
): SavedHistory<Move> {
  const lastOnShow = line.reduce((node, move) => childOf(node, move)!, root);
  const nodes: SavedHistory<Move>['nodes'][number][] = [];
  let end = 0;
  const pending = [{ node: root, depth: 0, isMain: true }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, depth, isMain } = next;
    const { move, comment, mark, isLast } = node;
    if (node !== root) {
      nodes.push({
        move,
        ...(!isMain && { index: depth - 1 }),
        ...(comment && { comment }),
        ...(mark && { mark }),
        ...(isLast && { last: true }),
      });
    }
    if (node === lastOnShow) end = nodes.length;
    for (const child of childrenOf(node).reverse()) {
      pending.push({ node: child, depth: depth + 1, isMain: child === node.main });
    }
  }
  const start = (root.position as { toJSON?(): unknown }).toJSON?.() ?? root.position;
  const notes = {
    ...(root.comment && { comment: root.comment }),
    ...(root.isLast && { last: true as const }),
  };
  return { game: 'history', version: VERSION, start, ...notes, nodes, end, index };
}

/** Checks a save's outline. Its start, moves and notes are checked as they are replayed. */
export function readSavedHistory(data: unknown) {
  const { start, comment, last, nodes, end, index } = checkSave(data, 'history', VERSION);
  if (!Array.isArray(nodes)) {
    throw new GameError('malformed', `The save's nodes must be an array, not ${describeValue(nodes)}.`);
  }
  return {
    start,
    comment,
    last,
    nodes: Array.from(nodes, (node, place) => checkObject(`Node ${place + 1}`, node, 'malformed')),
    end: checkInteger("The save's end", end, 0, nodes.length, 'malformed'),
    index,
  };
}
