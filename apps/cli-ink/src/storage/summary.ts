import { summaryText } from '@gridgames/session';
import type { StoredGame } from './library';
import { versusResult } from './tetris-record';

export const rivalName = (speed: number) => `Computer (${speed} pieces/s)`;

/** A stored game in a few words. */
export function summarize(stored: StoredGame): { title: string; about: string } {
  if (stored.kind === 'board') return { title: stored.state.game.title, about: summaryText(stored.state) };
  const { save, rival } = stored.tetris;
  const result = versusResult(stored.tetris);
  const about = rival
    ? `against ${rivalName(rival.speed)}${result ? `: a ${result}` : ''}`
    : `${save.options.mode}, ${save.state.score} points, ${save.state.lines} lines`;
  return { title: 'Tetris', about };
}

/** The day and minute, by the local clock. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace('T', ' ');
}
