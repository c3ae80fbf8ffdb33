import { checkInteger, checkIsPosition, checkOptions } from '../checks';
import { describeValue, GameError } from '../errors';
import { type Side, seatsFor } from '../match';
import { opponent, type Player } from '../player';
import type { Outcome, Position } from '../position';
import { createRandom, type Random } from '../random';
import type { Bot } from './bot';
import { giveWay, isSliceOver } from './time-slice';

/** One game of {@link playGames}. */
export interface PlayedGame<P extends Position<P>> {
  readonly index: number;
  /** Games 0 and 1 are pair 0, and so on. A pair is one opening, played from both seats. */
  readonly pair: number;
  readonly seats: Readonly<Record<Player, Side>>;
  /** The last position. After a forfeit it is not a finished game. */
  readonly final: P;
  readonly outcome: Outcome;
  /** Null for a draw. */
  readonly winner: Side | null;
  /** Set when a bot threw or played an illegal move, and so lost. */
  readonly forfeit?: { readonly side: Side; readonly reason: string };
}

/** The games that {@link playGames} is to play. */
export interface PlayGamesOptions<P extends Position<P>> {
  /** Where the games begin. With a list of openings, each pair of games takes the next, and the list repeats. */
  start: P | readonly P[];
  a: Bot<NoInfer<P>>;
  b: Bot<NoInfer<P>>;
  /** Random moves before the bots take over; each opening is played from both seats. They never end the game. */
  openingPlies?: number;
  games: number;
  seed: number | string;
  /** The number of the first game, 0 unless given. */
  firstIndex?: number;
  signal?: AbortSignal;
}

function playOpening<P extends Position<P>>(start: P, plies: number, random: Random): P {
  let position = start;
  for (let ply = 0; ply < plies; ply++) {
    const candidates = [...position.legalMoves()];
    let next: P | undefined;
    while (candidates.length > 0 && (!next || next.outcome)) {
      next = position.play(candidates.splice(random.int(candidates.length), 1)[0]);
    }
    if (!next || next.outcome) break;
    position = next;
  }
  return position;
}

async function playGame<P extends Position<P>>(
  options: PlayGamesOptions<P>,
  starts: readonly P[],
  index: number,
): Promise<PlayedGame<P>> {
  const { seed, signal, openingPlies = 0 } = options;
  const pair = Math.floor(index / 2);
  const start = starts[pair % starts.length]!;
  const seats = seatsFor(index);
  const contexts = {
    a: { random: createRandom(`${seed}/${index}/a`), signal },
    b: { random: createRandom(`${seed}/${index}/b`), signal },
  };
  let position = playOpening(start, openingPlies, createRandom(`${seed}/${pair}/opening`));
  const endWith = (outcome: Outcome) => {
    return {
      index,
      pair,
      seats,
      final: position,
      outcome,
      winner: outcome.kind === 'win' ? seats[outcome.winner] : null,
    };
  };

  for (;;) {
    if (isSliceOver()) await giveWay(signal);
    signal?.throwIfAborted();
    if (position.outcome) return endWith(position.outcome);
    const side = seats[position.turn];
    try {
      position = position.play(await options[side](position, contexts[side]));
    } catch (error) {
      signal?.throwIfAborted();
      const reason = error instanceof Error ? error.message : `The bot threw ${describeValue(error)}.`;
      return { ...endWith({ kind: 'win', winner: opponent(position.turn) }), forfeit: { side, reason } };
    }
  }
}

/**
 * Plays two bots against each other. Seats alternate: `a` is player 1 in the even games.
 * Between bots with no time limit, game i depends only on (seed, i), so a run can be sharded with `firstIndex`.
 *
 * @example
 * ```ts
 * import { mctsBot, playGames, randomBot } from '@gridgames/core/bots';
 * import { TicTacToe } from '@gridgames/tictactoe';
 *
 * const a = mctsBot({ iterations: 500 });
 * for await (const game of playGames({ start: TicTacToe.create(), a, b: randomBot(), games: 4, seed: 1 })) {
 *   console.log(game.winner ?? 'draw', game.final.toNotation());
 * }
 * ```
 */
export function playGames<P extends Position<P>>(options: PlayGamesOptions<P>): AsyncIterable<PlayedGame<P>> {
  const given = checkOptions(options, [
    'start',
    'a',
    'b',
    'openingPlies',
    'games',
    'seed',
    'firstIndex',
    'signal',
  ]);
  const games = checkInteger('games', given.games, 0);
  const firstIndex = checkInteger('firstIndex', given.firstIndex ?? 0, 0);
  checkInteger('openingPlies', given.openingPlies ?? 0, 0);
  createRandom(options.seed);
  const starts: readonly P[] = Array.isArray(options.start) ? [...options.start] : [options.start];
  if (starts.length === 0) throw new GameError('invalid-options', 'start must not be an empty list.');
  for (const start of starts) checkIsPosition('start', start);
  for (const side of ['a', 'b'] as const) {
    if (typeof given[side] !== 'function') {
      throw new GameError('invalid-options', `${side} must be a bot, not ${describeValue(given[side])}.`);
    }
  }
  return {
    async *[Symbol.asyncIterator]() {
      for (let index = firstIndex; index < firstIndex + games; index++)
        yield await playGame(options, starts, index);
    },
  };
}
