import type { Side } from '@gridgames/core';
import type { GameResult } from '@gridgames/core/bots';
import type { Entrant } from './entrants';

/** What every thread of an arena is told. */
export interface Contest {
  /** The name of the game's command. */
  readonly game: string;
  readonly options: object;
  readonly entrants: readonly Entrant[];
  /** How many games each two entrants play. */
  readonly games: number;
  readonly seed: string;
  /** Left out for even openings of the usual length. */
  readonly openingPlies?: number;
  /** Whether the openings must be even by the game's engine. */
  readonly evenOpenings: boolean;
  readonly timeMs?: number;
  /** A module or a program that takes longer over a move forfeits. */
  readonly forfeitMs: number;
}

/** Two entrants, by their place in the contest's list. */
export type Pairing = Readonly<Record<Side, number>>;

/** One game, for a thread to play. */
export interface Job extends Pairing {
  readonly index: number;
}

/** What the thread answers. */
export interface Result extends Job, GameResult {
  readonly notation: string;
  readonly forfeit?: { readonly side: Side; readonly reason: string };
}

/** A round robin: every entrant meets each later one. */
export function pairingsOf({ entrants }: Contest): Pairing[] {
  const places = [...entrants.keys()];
  return places.flatMap((a) => places.slice(a + 1).map((b) => ({ a, b })));
}
