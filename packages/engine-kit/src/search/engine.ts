import { describeValue, GameError, type GridPosition, type MoveOf } from '@gridgames/core';
import type { Engine, EngineOptions, Limits } from '@gridgames/core/bots';
import { Host } from '../host/host';
import { checkEngineOptions, checkLimits } from './options';
import { type Ranking, searchService } from './search-service';
import type { CreateSearcher, Settings, Task } from './searcher';

/** What a board game gives to get an engine. */
export interface EngineDefinition<P extends GridPosition<P>, Encoded, Assets>
  extends Pick<Engine<P>, 'clearLead' | 'clearMargin'> {
  /** The `game` of its positions. */
  readonly game: P['game'];
  /** From `bundleWorker`, of an entry that calls `serve(searchService(createSearcher))`. */
  readonly workerSource: string;
  readonly createSearcher: CreateSearcher<Encoded, MoveOf<P>, Assets>;
  loadAssets(settings: Settings): Assets;
  /** Whether its worker's entry can `help`, so that `threads` applies. */
  readonly hasHelpers?: boolean;
  /** The position as plain data. It may be a Proxy, or come from another copy of the package. */
  encode(position: P, settings: Settings): Encoded;
  /** Adds what only some positions need, such as weights. A promise holds up the queue, so it is for the first load alone. */
  equip?(position: Encoded): Encoded | Promise<Encoded>;
  /** The budget of a `solve` that was given none. */
  solveNodes(position: Encoded): number;
  /** As in `Task`. */
  nodesPerMs(position: Encoded): number;
  /** The wanted moves, if they need no search. They are given on the calling thread, ahead of any queue. */
  bookLookup?(task: Task<Encoded>, settings: Settings): Ranking<MoveOf<P>> | null;
}

const DEFAULT_TIME_MS = 1000;

const SEARCH_LIMITS = ['timeMs', 'depth', 'nodes', 'signal', 'onProgress'] as const;
const CALLS = {
  solve: { wanted: 'best', limits: ['nodes', 'signal', 'onProgress'] },
  search: { wanted: 'best', limits: SEARCH_LIMITS },
  bestMoves: { wanted: 'ties', limits: SEARCH_LIMITS },
  analyze: { wanted: 'all', limits: [...SEARCH_LIMITS, 'top'] },
} as const;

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

/** A game's `createEngine`. */
export function hostEngine<P extends GridPosition<P>, Encoded, Assets>(
  definition: EngineDefinition<P, Encoded, Assets>,
  options?: EngineOptions,
): Engine<P> {
  type Move = MoveOf<P>;
  const { workers, settings } = checkEngineOptions(options);
  const { workerSource, loadAssets } = definition;
  const createService = searchService(definition.createSearcher);
  const helpers = definition.hasHelpers ? settings.threads - 1 : 0;
  const host = new Host({ workerSource, loadAssets, createService, helpers }, settings, workers);

  function taskFor(call: keyof typeof CALLS, position: Encoded, limits: Limits<Move>): Task<Encoded> {
    const mustBeExact = call === 'solve';
    const nodes = limits.nodes ?? (mustBeExact ? definition.solveNodes(position) : undefined);
    const hasLimit = nodes !== undefined || limits.depth !== undefined;
    return {
      position,
      wanted: CALLS[call].wanted,
      top: limits.top ?? Infinity,
      mustBeExact,
      depth: limits.depth ?? Infinity,
      nodes: nodes ?? Infinity,
      timeMs: limits.timeMs ?? (hasLimit ? Infinity : DEFAULT_TIME_MS),
      nodesPerMs: definition.nodesPerMs(position),
    };
  }

  function equipped(task: Task<Encoded>): Task<Encoded> | Promise<Task<Encoded>> {
    const position = definition.equip?.(task.position) ?? task.position;
    if (position instanceof Promise) return position.then((loaded) => ({ ...task, position: loaded }));
    return { ...task, position };
  }

  async function ask(call: keyof typeof CALLS, position: P, given?: Limits<Move>): Promise<Ranking<Move>> {
    const limits = checkLimits(given, CALLS[call].limits);
    limits.signal?.throwIfAborted();
    checkPosition(position, definition.game);
    const task = taskFor(call, definition.encode(position, settings), limits);
    const moves = await (definition.bookLookup?.(task, settings) ?? host.run(equipped(task), limits));
    limits.onProgress?.(moves.slice());
    return moves;
  }

  // Closures rather than methods, so that an engine works behind a Proxy and its functions can be passed around.
  return {
    clearLead: definition.clearLead,
    clearMargin: definition.clearMargin,
    workers: workers || 1,
    solve: async (position, limits) => (await ask('solve', position, limits))[0]!,
    search: async (position, limits) => (await ask('search', position, limits))[0]!,
    bestMoves: (position, limits) => ask('bestMoves', position, limits),
    analyze: (position, limits) => ask('analyze', position, limits),
    clear: () => host.clear(),
    dispose: () => host.dispose(),
  };
}
