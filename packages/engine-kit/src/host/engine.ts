import { describeValue, GameError, type GridPosition, type MoveOf } from '@gridgames/core';
import type { Engine, EngineOptions, Evaluation, Limits, SearchOptions } from '@gridgames/core/bots';
import { type CreateSearcher, type Searcher, type Settings, startProgress, type Task } from '../searcher';
import { InlineRunner } from './inline-runner';
import { checkEngineOptions, checkLimits } from './options';
import { Queue } from './queue';
import { WorkerRunner } from './worker-runner';

/** What a game gives to get an engine. */
export interface EngineDefinition<P extends GridPosition<P>, Problem, Assets> {
  /** The `game` of its positions. */
  readonly game: P['game'];
  /** From `bundleWorker`, of an entry that calls `serve(createSearcher)`. */
  readonly workerSource: string;
  /** Must allocate nothing large until a task needs it. */
  readonly createSearcher: CreateSearcher<Problem, MoveOf<P>, Assets>;
  readonly assets: Assets;
  /** As in `Engine`. */
  readonly clearLead?: number;
  /** The position as plain data. It may be a Proxy, or come from another copy of the package. */
  describe(position: P, settings: Settings): Problem;
  /** An answer that needs no search, as from a book. It is given on the calling thread, ahead of any queue. */
  recall?(task: Task<Problem>, settings: Settings): readonly Evaluation<MoveOf<P>>[] | null;
}

/** An engine with what every game gets from the host beside the common interface. */
export interface HostedEngine<P extends GridPosition<P>> extends Engine<P> {
  /** Every move that is as good as the best. Cheaper than `analyze`, since it does not score the rest. */
  bestMoves(position: P, limits?: Limits<MoveOf<P>>): Promise<readonly Evaluation<MoveOf<P>>[]>;
  /** Forgets what earlier searches found, and keeps the memory. */
  clear(): void;
}

/** Refuses anything but a game of this kind that is still being played. */
export function checkPosition(position: { game: string; outcome: unknown }, game: string): void {
  if (position?.game !== game || position.outcome === undefined) {
    const given =
      position?.game && position.game !== game
        ? `one of ${describeValue(position.game)}`
        : describeValue(position);
    throw new GameError('wrong-game', `The engine needs a position of "${game}", not ${given}.`);
  }
  if (position.outcome) throw new GameError('game-over', 'The game is over.');
}

/** The leading moves of a ranked list that cannot be told apart. */
export function tiedForBest<Move>(moves: readonly Evaluation<Move>[]): Evaluation<Move>[] {
  const best = moves[0]!;
  return moves.filter(({ score, exact }) => score === best.score && exact === best.exact);
}

/** A game's `createEngine`. */
export function hostEngine<P extends GridPosition<P>, Problem, Assets>(
  definition: EngineDefinition<P, Problem, Assets>,
  options?: EngineOptions,
): HostedEngine<P> {
  type Move = MoveOf<P>;
  const { worker, ...settings } = checkEngineOptions(options);
  const { assets, createSearcher } = definition;
  const runner = worker
    ? new WorkerRunner<Problem, Move>(definition.workerSource, assets, settings)
    : new InlineRunner(() => createSearcher(assets, settings));

  let glancer: Searcher<Problem, Move> | null = null;
  const queue = new Queue(runner, (task) => {
    glancer ??= createSearcher(assets, { ...settings, memoryMb: 1 });
    return glancer.run(task, startProgress(0));
  });

  function taskFor(position: P, wanted: Task<Problem>['wanted'], mustBeExact: boolean, depth = Infinity) {
    checkPosition(position, definition.game);
    return { problem: definition.describe(position, settings), wanted, mustBeExact, depth };
  }

  async function ask(
    position: P,
    given: Limits<Move> | undefined,
    wanted: Task<Problem>['wanted'],
    mustBeExact = false,
  ) {
    const limits = checkLimits(given, !mustBeExact);
    limits.signal?.throwIfAborted();
    const task = taskFor(position, wanted, mustBeExact, limits.depth);
    // Nothing may be awaited before the call is queued, or an abort could slip by.
    const answer = definition.recall?.(task, settings) ?? queue.add(task, limits);
    const moves = await answer;
    limits.onProgress?.(moves.slice());
    return moves;
  }

  async function solve(position: P, options?: SearchOptions<Move>) {
    if (options === undefined && runner instanceof InlineRunner && queue.isIdle) {
      // Nothing can watch or stop this call, and queueing it would take as long as solving an easy position.
      const task = taskFor(position, 'best', true);
      return (definition.recall?.(task, settings) ?? runner.run(task, startProgress(Infinity)))[0]!;
    }
    return (await ask(position, options, 'best', true))[0]!;
  }

  // Closures rather than methods, so that an engine works behind a Proxy and its functions can
  // be passed around.
  return {
    clearLead: definition.clearLead,
    solve,
    search: async (position, limits) => (await ask(position, limits, 'best'))[0]!,
    analyze: (position, limits) => ask(position, limits, 'all'),
    bestMoves: async (position, limits) => tiedForBest(await ask(position, limits, 'ties')),
    clear: () => runner.clear(),
    dispose() {
      queue.dispose();
      glancer = null;
    },
  };
}
