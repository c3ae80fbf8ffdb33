import type { Player } from '../player';
import type { MoveOf, Outcome, Position } from '../position';
import type { Random } from '../random';

/** UCT's balance between the moves that look best and those tried least, for rewards from 0 to 1. */
const EXPLORATION = 1;
/** Past this many moves, tried or not, the tree stops growing, so memory is bounded whatever the budget. */
const MAX_MOVES_KEPT = 1_000_000;
const VISITS_TO_KEEP_POSITION = 8;

class Node<P, Move> {
  visits = 0;
  /** The sum of the results for `mover`: 2 a win, 1 a draw. A whole number takes no memory of its own. */
  points = 0;
  /** Null until the node's second visit, since most nodes never get one. */
  untried: Move[] | null = null;
  /** Kept only by the few nodes that are passed often, since a board a node would cost more than replaying a move. */
  position: P | null = null;
  firstChild: Node<P, Move> | null = null;

  constructor(
    readonly move: Move,
    /** Who played `move`. Turns need not alternate. */
    readonly mover: Player,
    readonly parent: Node<P, Move> | null,
    readonly nextSibling: Node<P, Move> | null,
  ) {}

  mostPromisingChild(): Node<P, Move> {
    const curiosity = EXPLORATION * Math.sqrt(Math.log(this.visits));
    let best = this.firstChild!;
    let bestValue = -1;
    for (let child = this.firstChild; child; child = child.nextSibling) {
      const value = (child.points / 2 + curiosity * Math.sqrt(child.visits)) / child.visits;
      if (value > bestValue) {
        best = child;
        bestValue = value;
      }
    }
    return best;
  }
}

/** Monte Carlo tree search with random playouts. */
export class SearchTree<P extends Position<P>> {
  private readonly root: Node<P, MoveOf<P>>;
  private movesKept = 0;

  constructor(
    private readonly start: P,
    private readonly random: Random,
  ) {
    this.root = new Node(null, start.turn, null, null);
    this.root.untried = [...start.legalMoves()];
  }

  /** Walks down the tree, adds a node, plays on at random, and credits the result to the way that it came. */
  simulate(): void {
    let node = this.root;
    let position = this.start;
    while (!position.outcome) {
      if (!node.untried) {
        if (this.movesKept >= MAX_MOVES_KEPT) break;
        node.untried = position.legalMoves().slice();
        this.movesKept += node.untried.length;
      }
      const isExpanding = node.untried.length > 0;
      node = isExpanding ? this.addChild(node, node.untried, position.turn) : node.mostPromisingChild();
      position = node.position ?? position.play(node.move);
      if (node.visits === VISITS_TO_KEEP_POSITION) node.position = position;
      if (isExpanding) break;
    }

    const outcome = this.playOut(position);
    for (let visited: Node<P, MoveOf<P>> | null = node; visited; visited = visited.parent) {
      visited.visits++;
      visited.points += outcome.kind === 'draw' ? 1 : outcome.winner === visited.mover ? 2 : 0;
    }
  }

  /** Every legal move, best first. */
  rankedMoves(): MoveOf<P>[] {
    const tried: Node<P, MoveOf<P>>[] = [];
    for (let child = this.root.firstChild; child; child = child.nextSibling) tried.push(child);
    tried.sort((a, b) => b.visits - a.visits || b.points - a.points);
    return [...tried.map((child) => child.move), ...this.root.untried!];
  }

  private addChild(parent: Node<P, MoveOf<P>>, untried: MoveOf<P>[], mover: Player): Node<P, MoveOf<P>> {
    const index = this.random.int(untried.length);
    const child = new Node(untried[index], mover, parent, parent.firstChild);
    untried[index] = untried[untried.length - 1];
    untried.pop();
    parent.firstChild = child;
    return child;
  }

  private playOut(from: P): Outcome {
    let position = from;
    while (!position.outcome) position = position.play(this.random.pick(position.legalMoves()));
    return position.outcome;
  }
}
