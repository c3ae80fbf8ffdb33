import { checkChoice, checkInteger, checkObject, checkOptions, checkSave, checkSavedOptions } from './checks';
import { GameError } from './errors';
import type { Player } from './player';
import type { Outcome } from './position';

/** One of the two entrants in a match. They take turns to be player 1, who moves first. */
export type Side = 'a' | 'b';

/** When a match ends. */
export interface MatchOptions {
  /** The first side with this many wins takes the match. A drawn game counts for nobody. */
  readonly winsNeeded: number;
  /** After this many games the side with more wins takes the match, or it is drawn. No limit unless given. */
  readonly maxGames?: number;
}

const VERSION = 1;
const OPTION_NAMES = ['winsNeeded', 'maxGames'] as const;

/** Who is which player in game number `index`, counted from 0. */
export function seatsFor(index: number): Readonly<Record<Player, Side>> {
  return index % 2 === 0 ? { 1: 'a', 2: 'b' } : { 1: 'b', 2: 'a' };
}

/**
 * The immutable score of a series of games.
 *
 * @example
 * ```ts
 * import { Match } from '@gridgames/core';
 *
 * const match = Match.create({ winsNeeded: 2 }).record({ kind: 'win', winner: 1 });
 * console.log(match.score); // { a: 1, b: 0, draws: 0 }
 * console.log(match.seats[1]); // b
 * ```
 */
export class Match {
  private constructor(
    readonly options: MatchOptions,
    /** Each side's wins, and the draws. */
    readonly score: Readonly<Record<Side | 'draws', number>>,
  ) {
    Object.freeze(options);
    Object.freeze(score);
  }

  /** A match with no game played. */
  static create(options: MatchOptions): Match {
    const { winsNeeded, maxGames } = checkOptions(options, OPTION_NAMES);
    const checked = {
      winsNeeded: checkInteger('winsNeeded', winsNeeded, 1),
      ...(maxGames !== undefined && { maxGames: checkInteger('maxGames', maxGames, 1) }),
    };
    return new Match(checked, { a: 0, b: 0, draws: 0 });
  }

  /** A match from what {@link toJSON} gave. A score that no match could reach is refused. */
  static fromJSON(data: unknown): Match {
    const save = checkSave(data, 'match', VERSION);
    const { options } = Match.create(checkSavedOptions(save.options, OPTION_NAMES) as never);
    const saved = checkObject("The save's score", save.score, 'malformed');
    const count = (name: string, most?: number) =>
      checkInteger(`score.${name}`, saved[name], 0, most, 'malformed');
    const a = count('a', options.winsNeeded);
    const b = count('b', options.winsNeeded - (a === options.winsNeeded ? 1 : 0));
    const match = new Match(options, { a, b, draws: count('draws') });
    checkInteger('The number of games', match.gamesPlayed, 0, options.maxGames, 'malformed');
    return match;
  }

  /** How many games have been recorded. */
  get gamesPlayed(): number {
    return this.score.a + this.score.b + this.score.draws;
  }

  /** Who is player 1, and so moves first, in the next game. Side 'a' starts the first. */
  get seats(): Readonly<Record<Player, Side>> {
    return seatsFor(this.gamesPlayed);
  }

  /** Null until the match is over. */
  get result(): Side | 'draw' | null {
    const { a, b } = this.score;
    if (Math.max(a, b) < this.options.winsNeeded && this.gamesPlayed !== this.options.maxGames) return null;
    return a === b ? 'draw' : a > b ? 'a' : 'b';
  }

  /**
   * The match after a game that was played with the present {@link seats}.
   * @throws GameError 'game-over' once the match has a result.
   */
  record(outcome: Outcome): Match {
    if (this.result) throw new GameError('game-over', 'The match is over.');
    const { kind, winner } = checkObject("A finished game's outcome", outcome, 'malformed');
    const isDraw = checkChoice("An outcome's kind", kind, ['win', 'draw'], 'malformed') === 'draw';
    const column = isDraw ? 'draws' : this.seats[checkChoice('The winner', winner, [1, 2], 'malformed')];
    return new Match(this.options, { ...this.score, [column]: this.score[column] + 1 });
  }

  /** The format version, options and score, as plain JSON. */
  toJSON(): unknown {
    return { game: 'match', version: VERSION, options: { ...this.options }, score: { ...this.score } };
  }
}
