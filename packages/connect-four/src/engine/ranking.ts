// Turns what the book and the two searches know of each move into a call's answer. Every claim comes from proven bounds.
import type { Evaluation } from '@gridgames/core/bots';
import type { Task } from '@gridgames/engine-kit/worker';
import type { EncodedPosition } from './encoding';
import { pliesToEnd } from './scores';

/** What has been proven about a move's score. */
export interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

/** What is known of one move. */
export interface RootMove extends Bounds {
  /** Between -1 and 1. */
  readonly estimate: number;
  readonly depth: number;
  /** Starts with the move. */
  readonly line: readonly number[];
}

type Wants = Pick<Task<EncodedPosition>, 'position' | 'wanted' | 'top'>;

/** A move whose true score is known. */
export function solvedMove(score: number, line: readonly number[], empties: number): RootMove {
  return { lower: score, upper: score, estimate: 0, depth: pliesToEnd(score, empties), line };
}

export function isExact({ lower, upper }: Bounds): boolean {
  return lower === upper;
}

/** A proven win or loss counts as the slowest that it may be. */
function scoreOf({ lower, upper, estimate }: RootMove): number {
  return Math.min(Math.max(estimate, lower), upper);
}

/** Best first, and what is certain before what is not. */
function compare(a: RootMove, b: RootMove): number {
  return scoreOf(b) - scoreOf(a) || Number(isExact(b)) - Number(isExact(a));
}

/** The wanted moves, best first, and whether it is proven that they are exact and that no other belongs among them. */
export function select(
  { wanted, top }: Wants,
  moves: readonly RootMove[],
): { chosen: RootMove[]; isSettled: boolean } {
  const ranked = moves.toSorted(compare);
  let count = wanted === 'best' ? 1 : top;
  if (wanted === 'ties') count = ranked.filter((move) => compare(move, ranked[0]!) === 0).length;
  const chosen = ranked.slice(0, count);
  const highestLeftOut = chosen.at(-1)!.lower - (wanted === 'ties' ? 1 : 0);
  const isSettled =
    chosen.every(isExact) && ranked.slice(count).every(({ upper }) => upper <= highestLeftOut);
  return { chosen, isSettled };
}

/** A best move stands for the position, so it is not exact, nor a draw, while another move may yet match it. */
export function answer(task: Wants, moves: readonly RootMove[], nodes: number): Evaluation<number>[] {
  const { chosen, isSettled } = select(task, moves);
  return chosen.map((move) =>
    evaluate(move, task.wanted === 'all' ? isExact(move) : isSettled, task.position, nodes),
  );
}

/** A loss needs no such care: it ranks first only if every move is a proven one. */
export function evaluate(
  move: RootMove,
  exact: boolean,
  { empties }: EncodedPosition,
  nodes: number,
): Evaluation<number> {
  const { depth, line } = move;
  const score = scoreOf(move);
  let result: Evaluation<number>['result'] = exact ? 'draw' : null;
  if (move.lower > 0) result = 'win';
  if (move.upper < 0) result = 'loss';
  return {
    move: line[0]!,
    score,
    result,
    exact,
    pliesToEnd: exact ? pliesToEnd(score, empties) : null,
    depth,
    nodes,
    line,
  };
}
