// Statistics are worked out from the stored games and never kept, so two running apps have nothing to overwrite.
import { opponent } from '@gridgames/core';
import { participantText } from './messages';
import type { SessionState } from './state';

/** What one finished game meant for one person. */
export interface GameResult {
  /** The game's id. */
  readonly game: string;
  readonly player: string;
  readonly opponent: string;
  readonly result: 'win' | 'loss' | 'draw';
}

/** One person's results in one game against one opponent. */
export interface PlayerRecord extends Omit<GameResult, 'result'> {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

const COLUMNS = { win: 'wins', loss: 'losses', draw: 'draws' } as const;

/** A result for each person in a game, by its main line. There are none until it has ended. */
export function resultsOf({ game, seats, outcome, isVariation }: SessionState): GameResult[] {
  if (!outcome || isVariation) return [];
  const people = ([1, 2] as const).filter((player) => !seats[player].bot);
  return people.map((player) => {
    const pairing = {
      game: game.id,
      player: seats[player].label,
      opponent: participantText(seats[opponent(player)]),
    };
    if (outcome.kind === 'draw') return { ...pairing, result: 'draw' };
    return { ...pairing, result: outcome.winner === player ? 'win' : 'loss' };
  });
}

/** Adds results up, sorted by game, player and opponent. */
export function playerRecords(results: Iterable<GameResult>): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { game, player, opponent, result } of results) {
    const key = [game, player, opponent].join('\n');
    const record = records.get(key) ?? { game, player, opponent, wins: 0, losses: 0, draws: 0 };
    records.set(key, { ...record, [COLUMNS[result]]: record[COLUMNS[result]] + 1 });
  }
  return [...records.keys()].sort().map((key) => records.get(key)!);
}
