import {
  type AnyPosition,
  type GameDefinition,
  type Outcome,
  opponent,
  type Piece,
  type Player,
} from '@gridgames/core';
import type { ReviewedMove } from '@gridgames/core/bots';
import type { Review } from '../state';
import { type ExplainedMove, explainMove, sideNames } from './explain-move';

/** A review as a view shows it. It fills in as the engine works. */
export interface ExplainedReview {
  readonly moves: readonly ExplainedMove[];
  /** How many moves there will be. */
  readonly total: number;
  readonly isComplete: boolean;
  /** Player 1's winning chances, from 0 to 1: at the start, and after each of the moves. */
  readonly chances: readonly number[];
  /** Once the review is complete, the mistake that lost the game; or where nobody lost by one, the costliest. */
  readonly decisive: ExplainedMove | null;
  /** A line for each side: "Red: 1 blunder, 2 inaccuracies". */
  readonly summary: readonly string[];
}

/** What a review is of. A session's state is one. */
export interface ReviewedGame {
  readonly game: GameDefinition;
  readonly final: AnyPosition;
  readonly outcome: Outcome | null;
  readonly seats: Readonly<Record<Player, { readonly piece: Piece }>>;
  readonly review: Review | null;
}

// A view asks again with every move that arrives, and must not pay for the earlier ones each time.
const explained = /* @__PURE__ */ new WeakMap<ReviewedMove<unknown>, ExplainedMove>();

function costliest(moves: readonly ExplainedMove[]): ExplainedMove | null {
  const cost = ({ chances }: ExplainedMove) => chances.before - chances.after;
  return moves.filter(({ mark }) => mark).toSorted((a, b) => cost(b) - cost(a))[0] ?? null;
}

/** A mistake that the opponent gave back decided nothing, so only those count from when the loser last stood level. */
function decisiveMistake(moves: readonly ExplainedMove[], outcome: Outcome | null): ExplainedMove | null {
  if (outcome?.kind !== 'win') return costliest(moves);
  const losers = moves.filter(({ player }) => player === opponent(outcome.winner));
  const lastLevel = losers.findLastIndex(({ chances }) => chances.before >= 0.5);
  return costliest(losers.slice(Math.max(0, lastLevel))) ?? costliest(losers) ?? costliest(moves);
}

function summaryOf(moves: readonly ExplainedMove[], name: string): string {
  const count = (verdict: string, plural: string) => {
    const { length } = moves.filter((move) => move.verdict === verdict);
    return `${length} ${length === 1 ? verdict : plural}`;
  };
  return `${name}: ${count('blunder', 'blunders')}, ${count('inaccuracy', 'inaccuracies')}`;
}

/** Puts `state.review` into words and winning chances, and finds the decisive mistake. */
export function explainReview({ game, final, outcome, seats, review }: ReviewedGame): ExplainedReview {
  const pieces = { 1: seats[1].piece, 2: seats[2].piece };
  const context = { game, pieces, clearLead: review?.clearLead };
  let position = final.start;
  const moves = (review?.moves ?? []).map((reviewed) => {
    const move = explained.get(reviewed) ?? explainMove(context, position, reviewed);
    explained.set(reviewed, move);
    position = position.play(move.move);
    return move;
  });
  const total = review?.total ?? final.moves().length;
  const isComplete = review !== null && moves.length === total;
  const forFirst = (player: Player, chances: number) => (player === 1 ? chances : 1 - chances);
  return {
    moves,
    total,
    isComplete,
    chances: [
      moves[0] ? forFirst(moves[0].player, moves[0].chances.before) : 0.5,
      ...moves.map(({ player, chances }) => forFirst(player, chances.after)),
    ],
    decisive: isComplete ? decisiveMistake(moves, outcome) : null,
    summary: ([1, 2] as const).map((player) =>
      summaryOf(
        moves.filter((move) => move.player === player),
        sideNames(pieces)[player],
      ),
    ),
  };
}
