import { summaryText } from '@gridgames/session';
import { summaryText as tetrisText } from '@gridgames/tetris/session';
import type { StoredGame } from './library';

/** A stored game in a few words. */
export function summarize(stored: StoredGame): { title: string; about: string } {
  if (stored.kind === 'board') return { title: stored.state.game.title, about: summaryText(stored.state) };
  return { title: 'Tetris', about: tetrisText(stored.tetris) };
}

/** The day and minute, by the local clock. */
export function localTime(iso: string): string {
  const date = new Date(iso);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace('T', ' ');
}
