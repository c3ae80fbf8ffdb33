import type { Side } from '@gridgames/core';

/** What every thread of an arena is told. */
export interface Contest {
  /** The name of the game's command. */
  readonly game: string;
  readonly options: object;
  /** A built-in name, or the path of a module. */
  readonly bots: Readonly<Record<Side, string>>;
  readonly seed: string;
  readonly openingPlies: number;
  readonly timeMs?: number;
}

/** A thread is sent the number of a game, and answers with this. */
export interface Result {
  readonly index: number;
  readonly winner: Side | null;
  readonly notation: string;
  readonly forfeit?: { readonly side: Side; readonly reason: string };
}
