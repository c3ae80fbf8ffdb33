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
  /** How many plies the game lasts with perfect play, as in "wins in 5"; null where unknown. */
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
  /** Stops the search, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Is called as the search deepens, with the moves scored so far, best first. */
  onProgress?(moves: readonly Evaluation<Move>[]): void;
}

/**
 * When a search stops: at the first of these limits that it reaches. With no limit on time, depth or nodes, it runs for
 * one second. `timeMs: Infinity` searches until the answer is exact.
 */
export interface Limits<Move> extends SearchOptions<Move> {
  /** Thinking time, counted from when the search starts. Waiting for a worker is not part of it. */
  timeMs?: number;
  /** How far to look ahead, in plies: one ply is one player's move. */
  depth?: number;
  /**
   * About how many positions to visit. Such a search uses one thread and nothing from earlier calls,
   * so its answer is the same anywhere.
   */
  nodes?: number;
  /** For `analyze`: how many of the best moves to score. Fewer moves are searched more deeply. */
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

/**
 * Scores positions and finds the best moves; each game's `createEngine` makes one. It allocates on first use, frees its
 * workers after an idle minute, and never keeps a Node process alive while idle. It refuses a finished game as 'game-over'.
 */
export interface Engine<P extends Position<P>> {
  /** The estimated score at which the side that is ahead expects 75% of the points; 0.5 unless given. A review judges moves by it. */
  readonly clearLead?: number;
  /** In a game that is won by a margin, the loss of margin that a review calls an inaccuracy. Without it, a review looks at how soon the game ends. */
  readonly clearMargin?: number;
  /** How many calls run at once; the rest wait their turn. 1 unless given. */
  readonly workers?: number;
  /** Solves a position: a best move and its exact score. Rejects with the GameError 'too-large' if its `nodes` do not settle the position. */
  solve(position: P, options?: SolveOptions<MoveOf<P>>): Promise<Evaluation<MoveOf<P>>>;
  /** Searches for the best move, within the limits. */
  search(position: P, limits?: Limits<MoveOf<P>>): Promise<Evaluation<MoveOf<P>>>;
  /** Scores every legal move, best first. */
  analyze(position: P, limits?: Limits<MoveOf<P>>): Promise<readonly Evaluation<MoveOf<P>>[]>;
  /** Every move that is as good as the best. Cheaper than `analyze`, since it does not score the rest. */
  bestMoves(position: P, limits?: Limits<MoveOf<P>>): Promise<readonly Evaluation<MoveOf<P>>[]>;
  /** Forgets what earlier searches found, and keeps the memory. Proven scores do not depend on it. */
  clear(): void;
  /** Frees the workers and their memory, and rejects the calls that are running or waiting. A later call starts afresh. */
  dispose(): void;
}
