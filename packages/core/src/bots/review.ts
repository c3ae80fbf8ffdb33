import { describeValue, GameError } from '../errors';
import type { GameHistory } from '../history';
import type { MoveOf, Position } from '../position';
import type { Engine, Evaluation, Limits } from './engine';
import { judge, type ReviewedMove } from './verdict';

/** While every position has been solved, the next is worth waiting for. After that, a long game must not take minutes. */
const PATIENT_MS = 10_000;
const QUICK_MS = 400;

/** What a position has if it remembers how it came about, as every board game's does. */
interface Played<P extends Position<P>> {
  readonly start: P;
  moves(): readonly MoveOf<P>[];
}

function isPlayed<P extends Position<P>>(value: unknown): value is Played<P> {
  return typeof (value as Partial<Played<P>> | null)?.moves === 'function';
}

function movesOf<P extends Position<P>>(game: GameHistory<P> | P): { start: P; moves: readonly MoveOf<P>[] } {
  if (isPlayed<P>(game)) return { start: game.start, moves: game.moves() };
  const history = game as GameHistory<P>;
  if (typeof history?.goTo !== 'function') {
    throw new GameError(
      'invalid-options',
      `A review needs a GameHistory, or a position that knows its moves, not ${describeValue(game)}.`,
    );
  }
  const { moves } = history;
  const start = history.goTo(0).current;
  return moves.length === 0 && isPlayed(start) ? movesOf<P>(start) : { start, moves };
}

/**
 * Judges each move of a game, in order, as best, good, an inaccuracy or a blunder. A blunder costs a fifth of a win in
 * expected points, so a move that makes a proven result worse is always one, and a forced move is 'best'. With the result unchanged,
 * it is an inaccuracy to miss a win within 3 plies, to allow a loss within 3 that could be put off, or in Othello to lose ten discs.
 *
 * `game` is a position, whose moves are reviewed, or a history, whose line is. The engine's workers share the positions.
 * With no limit on time, depth or nodes, a position gets 0.4 seconds, or up to ten seconds if every position before it was solved exactly.
 *
 * @example
 * ```ts
 * import { Othello } from '@gridgames/othello';
 * import { createEngine, reviewGame } from '@gridgames/othello/engine';
 *
 * const game = Othello.fromNotation('e6f4e3f6g5d6e7f5c5');
 * for await (const { played, best, verdict } of reviewGame(createEngine(), game, { depth: 4 })) {
 *   console.log(game.formatMove(played.move), verdict, game.formatMove(best.move));
 * }
 * ```
 */
export async function* reviewGame<P extends Position<P>>(
  engine: Engine<P>,
  game: GameHistory<P> | P,
  limitsPerMove: Omit<Limits<MoveOf<P>>, 'top'> = {},
): AsyncIterable<ReviewedMove<MoveOf<P>>> {
  const { start, moves } = movesOf(game);
  const { signal, timeMs, depth, nodes, top } = limitsPerMove as Limits<MoveOf<P>>;
  if (top !== undefined)
    throw new GameError('invalid-options', 'A review scores every move, so it takes no top.');
  signal?.throwIfAborted();
  const hasLimit = (timeMs ?? depth ?? nodes) !== undefined;
  // Stops the searches that are running ahead, if the caller leaves early.
  const controller = new AbortController();
  const abort = () => controller.abort(signal?.reason);

  const reviews: Promise<ReviewedMove<MoveOf<P>>>[] = [];
  let position = start;
  let isAllExact = true;

  function startNext(): void {
    if (reviews.length === moves.length || controller.signal.aborted) return;
    const move = moves[reviews.length]!;
    const before = position;
    position = position.play(move);
    const limits = { ...limitsPerMove, signal: controller.signal };
    if (!hasLimit) limits.timeMs = isAllExact && reviews.length > 0 ? PATIENT_MS : QUICK_MS;
    const review = engine.analyze(before, limits).then((ranked) => {
      isAllExact &&= ranked.every(({ exact }) => exact);
      startNext();
      return reviewMove(engine, before, move, ranked);
    });
    // A failure is thrown in its turn, and is not unhandled until then.
    review.catch(() => {});
    reviews.push(review);
  }

  signal?.addEventListener('abort', abort);
  try {
    startNext();
    for (let index = 0; index < moves.length; index++) {
      signal?.throwIfAborted();
      const reviewed = await reviews[index]!;
      // The first position goes alone, since it decides how long the others get.
      for (let lane = 1; index === 0 && lane < (engine.workers ?? 1); lane++) startNext();
      yield reviewed;
    }
  } finally {
    signal?.removeEventListener('abort', abort);
    abort();
  }
}

function reviewMove<P extends Position<P>>(
  engine: Engine<P>,
  before: P,
  move: MoveOf<P>,
  ranked: readonly Evaluation<MoveOf<P>>[],
): ReviewedMove<MoveOf<P>> {
  // By their text, since a game's moves may be objects.
  const played = ranked.find((evaluation) => JSON.stringify(evaluation.move) === JSON.stringify(move))!;
  const first = ranked[0]!;
  const best = played.score === first.score && played.result === first.result ? played : first;
  return { player: before.turn, played, best, verdict: judge(played, best, engine) };
}
