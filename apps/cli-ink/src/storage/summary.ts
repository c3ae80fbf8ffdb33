import type { Side } from '@gridgames/core';
import { outcomeOf } from '../match/flow';
import type { Entrant, MatchSetup } from '../match/setup';
import type { StoredGame } from './library';
import { versusResult } from './tetris-record';

export function opponentName({ label, bot }: Entrant): string {
  return bot ? `Computer (${bot})` : label;
}

export const rivalName = (speed: number) => `Computer (${speed} pieces/s)`;

/** Null for a draw, and undefined while the game goes on. */
export function winnerOf({ position, resigned, earlierGames }: MatchSetup): Side | null | undefined {
  const outcome = outcomeOf(position, resigned);
  if (!outcome) return undefined;
  return outcome.kind === 'win' ? earlierGames.seats[outcome.winner] : null;
}

/** A stored game in a few words. */
export function summarize(stored: StoredGame): { title: string; about: string } {
  if ('tetris' in stored) {
    const { save, rival } = stored.tetris;
    const result = versusResult(stored.tetris);
    const about = rival
      ? `against ${rivalName(rival.speed)}${result ? `: a ${result}` : ''}`
      : `${save.options.mode}, ${save.state.score} points, ${save.state.lines} lines`;
    return { title: 'Tetris', about };
  }
  const { game, entrants, at, earlierGames } = stored.setup;
  const winner = winnerOf(stored.setup);
  const state = winner === undefined ? `move ${at + 1}` : winner ? `${entrants[winner].label} won` : 'drawn';
  const round = earlierGames.gamesPlayed > 0 ? `game ${earlierGames.gamesPlayed + 1}, ` : '';
  return {
    title: game.title,
    about: `${opponentName(entrants.a)} v ${opponentName(entrants.b)}: ${round}${state}${stored.setup.isVariation ? ' (a variation)' : ''}`,
  };
}

/** The day and minute, by the local clock. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace('T', ' ');
}
