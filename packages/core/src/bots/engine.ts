import type { MoveOf, Position } from '../position';

/** How well a game's own bot plays. */
export type Level = 'easy' | 'medium' | 'hard' | 'master';

/** Options of a game's `createBot`. */
export interface BotOptions<P extends Position<P>> {
  /** A package's bots share one lazy engine unless given another, so a server can make a bot for every game. */
  engine?: Engine<P>;
  /** The longest that the bot may think about one move. */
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

/** With neither limit, one second. `timeMs: Infinity` searches until the answer is exact. */
export interface Limits<Move> extends SearchOptions<Move> {
  timeMs?: number;
  /** In plies. */
  depth?: number;
}

/** Options of a game's `createEngine`. */
export interface EngineOptions {
  /** The most that the table of searched positions may take, in MiB. */
  memoryMb?: number;
  /** Default true: the search runs in a worker that the engine starts itself. False: it blocks the calling thread, and no abort can reach it. */
  worker?: boolean;
  /** Whether to use the opening book, where the game has one. Default true. */
  book?: boolean;
}

/** Allocates on first use, and never keeps a Node process alive while idle. A finished game is 'game-over'. */
export interface Engine<P extends Position<P>> {
  /** The estimate at which the side ahead takes three points in four; 0.5 unless given. A review judges moves by it. */
  readonly clearLead?: number;
  /** A best move and its exact score, however long that takes. */
  solve(position: P, options?: SearchOptions<MoveOf<P>>): Promise<Evaluation<MoveOf<P>>>;
  /** The best move found within the limits. */
  search(position: P, limits?: Limits<MoveOf<P>>): Promise<Evaluation<MoveOf<P>>>;
  /** Every legal move, best first. */
  analyze(position: P, limits?: Limits<MoveOf<P>>): Promise<readonly Evaluation<MoveOf<P>>[]>;
  /** Frees the worker and its memory. */
  dispose(): void;
}
