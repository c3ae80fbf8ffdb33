import type { MoveOf, Position } from '../position';

/** Options of a game's `createBot`. */
export interface BotOptions<P extends Position<P>> {
  /** A package's bots share one lazy engine unless given another, so a server can make a bot for every game. */
  engine?: Engine<P>;
  /** The longest that the bot may think about one move. It never makes a level think longer. */
  maxTimeMs?: number;
}

/** What an engine found out about one move. */
export interface Evaluation<Move> {
  readonly move: Move;
  /** For the side to move; higher is better. Each game states its unit. */
  readonly score: number;
  /** Null unless proven. */
  readonly result: 'win' | 'draw' | 'loss' | null;
  /** Whether `score` is the true value. A win can be proven without being the fastest or the widest. */
  readonly exact: boolean;
  /** For "wins in 5"; null where unknown. */
  readonly pliesToEnd: number | null;
  /** How many plies deep the search went. */
  readonly depth: number;
  /** How many positions it visited. */
  readonly nodes: number;
  /** The play that the engine expects. Starts with `move`. */
  readonly line: readonly Move[];
}

/** How to follow a search, and stop it. */
export interface SearchOptions<Move> {
  signal?: AbortSignal;
  /** What is known so far, best first. */
  onProgress?(moves: readonly Evaluation<Move>[]): void;
}

/** With no limit on time, depth or nodes, a search runs for one second. `timeMs: Infinity` searches until the answer is exact. */
export interface Limits<Move> extends SearchOptions<Move> {
  /** Thinking time, counted from when the search starts. Waiting for a worker is not part of it. */
  timeMs?: number;
  /** In plies. */
  depth?: number;
  /**
   * About how many positions to visit. Such a search uses one thread and nothing from earlier calls,
   * so its answer is the same anywhere.
   */
  nodes?: number;
  /** For `analyze`: only the best so many moves, searched the deeper for it. */
  top?: number;
}

/** Options of an engine's `solve`. */
export interface SolveOptions<Move> extends SearchOptions<Move> {
  /** The most positions to visit. Each game states its default; `Infinity` lifts the limit. */
  nodes?: number;
}

/** Options of a game's `createEngine`. */
export interface EngineOptions {
  /** The most that the tables of searched positions may take together, in MiB. The workers share it equally. */
  memoryMb?: number;
  /** Default true: searches run in workers that the engine starts itself. False: they block the calling thread, and no abort can reach them. */
  worker?: boolean;
  /** How many calls may run at once, each in a worker that is started when it is first needed. The default follows the cores, up to 4. */
  workers?: number;
  /**
   * Othello: how many threads share each search, 1 unless given. They need shared memory, which a page has only if
   * it is cross-origin isolated; without it, or with `worker: false`, one thread searches.
   */
  threads?: number;
  /** Whether to use the opening book, where the game has one. Default true. */
  book?: boolean;
}

/** Allocates on first use, frees its workers when they have been idle for a minute, and never keeps a Node process alive while idle. A finished game is 'game-over'. */
export interface Engine<P extends Position<P>> {
  /** The estimate at which the side ahead takes three points in four; 0.5 unless given. A review judges moves by it. */
  readonly clearLead?: number;
  /** In a game that is won by a margin, how much of it matters. Without one, a review looks at how soon the game ends. */
  readonly clearMargin?: number;
  /** How many calls run at once; the rest wait their turn. 1 unless given. */
  readonly workers?: number;
  /** A best move and its exact score. Rejects with the GameError 'too-large' if its `nodes` do not settle the position. */
  solve(position: P, options?: SolveOptions<MoveOf<P>>): Promise<Evaluation<MoveOf<P>>>;
  /** The best move found within the limits. */
  search(position: P, limits?: Limits<MoveOf<P>>): Promise<Evaluation<MoveOf<P>>>;
  /** Every legal move, best first. */
  analyze(position: P, limits?: Limits<MoveOf<P>>): Promise<readonly Evaluation<MoveOf<P>>[]>;
  /** Every move that is as good as the best. Cheaper than `analyze`, since it does not score the rest. */
  bestMoves(position: P, limits?: Limits<MoveOf<P>>): Promise<readonly Evaluation<MoveOf<P>>[]>;
  /** Forgets what earlier searches found, and keeps the memory. Proven scores do not depend on it. */
  clear(): void;
  /** Frees the workers and their memory, and rejects the calls in hand. A later call starts afresh. */
  dispose(): void;
}
