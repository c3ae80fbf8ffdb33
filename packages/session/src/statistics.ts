// Statistics are worked out from the stored games and never kept, so two running apps have nothing to overwrite.
import { opponent } from '@gridgames/core';
import { levelOf } from './bots';
import { participantText } from './messages';
import type { SessionState } from './state';

/** What one finished game meant for one person. */
export interface GameResult {
  /** The game's id. */
  readonly game: string;
  /** The game's name for players. */
  readonly title: string;
  readonly player: string;
  readonly opponent: string;
  readonly result: 'win' | 'loss' | 'draw';
  /** Whether hints, analysis or undo were used before it ended. */
  readonly isAided: boolean;
  /** The opponent's level, if it is a bot that has one. */
  readonly level: number | null;
}

/** One person's results in one game against one opponent. */
export interface PlayerRecord extends Pick<GameResult, 'game' | 'title' | 'player' | 'opponent'> {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  /** How many of the wins came in games with hints, analysis or undo. */
  readonly aidedWins: number;
  /** How many of the losses did. */
  readonly aidedLosses: number;
}

const NO_GAMES = { wins: 0, losses: 0, draws: 0, aidedWins: 0, aidedLosses: 0 };
const COLUMNS = { win: 'wins', loss: 'losses', draw: 'draws' } as const;
const AIDED_COLUMNS = { win: 'aidedWins', loss: 'aidedLosses' } as const;

/** A result for each person in a game, by its main line. There are none until it has ended. */
export function resultsOf(state: SessionState): GameResult[] {
  const { game, seats, outcome, aids } = state;
  if (!outcome || state.isVariation || state.isAnalysisBoard) return [];
  const people = ([1, 2] as const).filter((player) => !seats[player].bot);
  return people.map((player) => {
    const other = seats[opponent(player)];
    const pairing = {
      game: game.id,
      title: game.title,
      player: seats[player].label,
      opponent: participantText(other),
      isAided: aids.length > 0,
      level: levelOf(other.bot),
    };
    if (outcome.kind === 'draw') return { ...pairing, result: 'draw' };
    return { ...pairing, result: outcome.winner === player ? 'win' : 'loss' };
  });
}

const keyOf = (...parts: string[]) => parts.join('\n');

/** Adds results up, sorted by game, player and opponent. Two people who have met have a record each. */
export function playerRecords(results: Iterable<GameResult>): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { game, title, player, opponent, result, isAided } of results) {
    const key = keyOf(game, player, opponent);
    const record = { ...(records.get(key) ?? { game, title, player, opponent, ...NO_GAMES }) };
    record[COLUMNS[result]]++;
    if (isAided && result !== 'draw') record[AIDED_COLUMNS[result]]++;
    records.set(key, record);
  }
  return [...records.keys()].sort().map((key) => records.get(key)!);
}

/** The same records with each pairing once: of two people, under the name that sorts first. */
export function pairings(results: Iterable<GameResult>): PlayerRecord[] {
  const shown = new Set<string>();
  return playerRecords(results).filter(({ game, player, opponent }) => {
    const isRepeat = shown.has(keyOf(game, opponent, player));
    shown.add(keyOf(game, player, opponent));
    return !isRepeat;
  });
}
