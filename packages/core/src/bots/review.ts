import type { GameHistory } from '../history';
import type { Player } from '../player';
import type { MoveOf, Position } from '../position';
import type { Engine, Evaluation, Limits } from './engine';

/** What {@link reviewGame} makes of one move. Scores are for the player who made it. */
export interface ReviewedMove<Move> {
  readonly player: Player;
  readonly played: Evaluation<Move>;
  /** The same as `played` where no move is better. */
  readonly best: Evaluation<Move>;
  readonly verdict: 'best' | 'good' | 'inaccuracy' | 'blunder';
}

/** While every position has been solved, the next is worth waiting for. After that, a long game must not take minutes. */
const PATIENT_MS = 10_000;
const QUICK_MS = 400;

const USUAL_CLEAR_LEAD = 0.5;
const INACCURACY = 0.07;
const BLUNDER = 0.2;

/** The mover's expected points, from 0 to 1. */
function prospects({ result, score }: Evaluation<unknown>, clearLead: number): number {
  return result ? { win: 1, draw: 0.5, loss: 0 }[result] : 1 / (1 + 3 ** (-score / clearLead));
}

function judge<Move>(
  played: Evaluation<Move>,
  best: Evaluation<Move>,
  clearLead: number,
): ReviewedMove<Move>['verdict'] {
  if (played === best) return 'best';
  const lost = prospects(best, clearLead) - prospects(played, clearLead);
  return lost >= BLUNDER ? 'blunder' : lost >= INACCURACY ? 'inaccuracy' : 'good';
}

/**
 * Judges each move of a game, in order, by what it cost in expected points: a fifth of a win is a blunder.
 * So a move that makes a proven result worse is always one, a slower win is 'good', and a forced move is 'best'.
 *
 * Without a time or depth limit a position gets 0.4 seconds; or up to ten, if all before it were solved exactly.
 *
 * @example
 * ```ts
 * import { GameHistory, Othello } from '@gridgames/othello';
 * import { createEngine, reviewGame } from '@gridgames/othello/engine';
 *
 * const game = Othello.fromNotation('e6f4e3f6g5d6e7f5c5');
 * const history = GameHistory.from(game.start, game.moves());
 * for await (const { played, best, verdict } of reviewGame(createEngine(), history, { depth: 4 })) {
 *   console.log(game.formatMove(played.move), verdict, game.formatMove(best.move));
 * }
 * ```
 */
export async function* reviewGame<P extends Position<P>>(
  engine: Engine<P>,
  history: GameHistory<P>,
  limitsPerMove?: Limits<MoveOf<P>>,
): AsyncIterable<ReviewedMove<MoveOf<P>>> {
  const hasLimit = limitsPerMove?.timeMs !== undefined || limitsPerMove?.depth !== undefined;
  let isAllExact = false;
  let before = history.goTo(0);
  for (const move of history.moves) {
    const limits = hasLimit
      ? limitsPerMove
      : { ...limitsPerMove, timeMs: isAllExact ? PATIENT_MS : QUICK_MS };
    const ranked: readonly Evaluation<MoveOf<P>>[] = await engine.analyze(before.current, limits);
    isAllExact = (isAllExact || before.index === 0) && ranked.every(({ exact }) => exact);

    // By their text, since a game's moves may be objects.
    const played = ranked.find((evaluation) => JSON.stringify(evaluation.move) === JSON.stringify(move))!;
    const first = ranked[0]!;
    const best = played.score === first.score && played.result === first.result ? played : first;
    yield {
      player: before.current.turn,
      played,
      best,
      verdict: judge(played, best, engine.clearLead ?? USUAL_CLEAR_LEAD),
    };
    before = before.redo();
  }
}
