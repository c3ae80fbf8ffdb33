// Drop-out expansion (Lincke, 2000). The next positions to search are those that the cheapest lines lead to, where a
// line pays for each move's loss against the best and a little for its length. Scores are backed up by negamax.
import { Othello } from '@gridgames/othello';
import type { OthelloEngine } from '@gridgames/othello/engine';
import {
  BOOK_MOVES,
  Book,
  type BookBoard,
  type BookEntry,
  bookKey,
  packBook,
  SCORE_UNIT,
} from '../src/engine/book';
import { masksOf } from '../src/row-masks';

/** In discs. The lower it is, the deeper and narrower the book. */
const PLY_COST = 0.35;
const MAX_PLIES = 26;
/** Fixed, so that the book does not depend on how many cores built it. */
const BATCH = 8;
const MAX_SCORE = 127;

interface Node {
  readonly position: Othello;
  readonly board: BookBoard;
  readonly plies: number;
  /** Null until the position has been searched. */
  entry: BookEntry | null;
  /** By square. */
  readonly children: Map<number, Node>;
}

/** Grows a book. What it adds depends only on the file that it starts from, the engine and the nodes a search. */
export class BookBuilder {
  private readonly nodes = new Map<number, Node>();
  private readonly before: Book;

  constructor(file: Uint8Array) {
    this.before = new Book(file);
    this.nodeOf(Othello.create());
  }

  get size(): number {
    return this.searched().length;
  }

  /** Searches a few more positions. The engine must have `book: false`. */
  async expand(engine: OthelloEngine, nodes: number): Promise<void> {
    const batch = this.cheapestLeaves();
    const rankings = await Promise.all(
      batch.map(({ position }) => engine.analyze(position, { nodes, top: BOOK_MOVES })),
    );
    for (const [index, ranked] of rankings.entries()) {
      const moves = ranked.map(({ move, score }) => ({
        square: Number(move),
        score: Math.max(-MAX_SCORE, Math.min(MAX_SCORE, Math.round(score * SCORE_UNIT))),
      }));
      this.open(batch[index]!, { depth: ranked[0]!.depth, moves });
    }
    this.backUp();
  }

  toFile(): Uint8Array {
    return packBook(this.searched().map(({ board, entry }) => ({ board, ...entry! })));
  }

  private nodeOf(position: Othello): Node {
    const { grid, turn } = position;
    const board: BookBoard = [masksOf(grid, turn), masksOf(grid, turn === 1 ? 2 : 1)];
    const { key } = bookKey(board);
    const known = this.nodes.get(key);
    if (known) return known;
    const node = { position, board, plies: position.moves().length, entry: null, children: new Map() };
    this.nodes.set(key, node);
    const entry = this.before.find(board);
    if (entry) this.open(node, entry);
    return node;
  }

  private open(node: Node, entry: BookEntry): void {
    node.entry = entry;
    for (const { square } of entry.moves) {
      const child = node.position.play(square);
      if (node.plies < MAX_PLIES && !child.outcome && !child.mustPass)
        node.children.set(square, this.nodeOf(child));
    }
  }

  /** Parents before their children. */
  private searched(): Node[] {
    return [...this.nodes.values()].filter(({ entry }) => entry).sort((a, b) => a.plies - b.plies);
  }

  private backUp(): void {
    for (const { entry, children } of this.searched().reverse()) {
      for (const move of entry!.moves) {
        const reply = children.get(move.square)?.entry?.moves[0];
        if (reply) move.score = -reply.score;
      }
      entry!.moves.sort((a, b) => b.score - a.score);
    }
  }

  private cheapestLeaves(): Node[] {
    const costs = new Map([[this.nodeOf(Othello.create()), 0]]);
    for (const node of this.searched()) {
      const { moves } = node.entry!;
      for (const { square, score } of moves) {
        const child = node.children.get(square);
        const cost = costs.get(node)! + PLY_COST + (moves[0]!.score - score) / SCORE_UNIT;
        if (child) costs.set(child, Math.min(cost, costs.get(child) ?? Infinity));
      }
    }
    const leaves = [...costs].filter(([{ entry }]) => !entry).sort((a, b) => a[1] - b[1]);
    return leaves.slice(0, BATCH).map(([node]) => node);
  }
}
