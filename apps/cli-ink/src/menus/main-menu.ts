import type { GameDefinition } from '@gridgames/core';
import { BOARD_GAMES } from '../games';
import { type StoredGame, storedGames } from '../storage/library';
import { localTime, summarize } from '../storage/summary';
import { type Choice, choose, type Dialogue } from './dialogue';

export const TETRIS = { id: 'tetris', title: 'Tetris', summary: 'Clear rows of falling blocks' } as const;

export const PUZZLES = { value: 'puzzles', label: 'Puzzles', about: 'Find the one move that wins' } as const;
export const STATISTICS = {
  value: 'statistics',
  label: 'Statistics',
  about: 'Records and high scores',
} as const;
export const UNFINISHED = {
  value: 'unfinished',
  label: 'Unfinished games',
  about: 'Pick up any game where you left it',
} as const;

/** The stored games that pass a test, the one played last first, each by its file's path. */
export function storedGameChoices(
  onError: (message: string) => void,
  isWanted: (stored: StoredGame) => boolean,
): Choice[] {
  const choices = [];
  for (const stored of storedGames(onError)) {
    if (!isWanted(stored)) continue;
    const { savedAt, file } = stored;
    const { title, about } = summarize(stored);
    choices.push({ value: file.path, label: `${localTime(savedAt)}  ${title}`, about, savedAt });
  }
  return choices.sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));
}

export function* askFromMenu<Other extends string>(
  latest: StoredGame | undefined,
  others: readonly Choice<Other>[],
): Dialogue<GameDefinition | Other | 'continue' | 'quit'> {
  const games = BOARD_GAMES.map(({ id, title, summary }) => ({
    value: id,
    label: title,
    about: summary,
  }));
  const summary = latest && summarize(latest);
  const resume = summary
    ? [{ value: 'continue', label: 'Continue', about: `${summary.title}, ${summary.about}`, isZero: true }]
    : [];
  const choices = [...resume, ...games, ...others, { value: 'quit', label: 'Quit' }];
  const name = yield* choose('What would you like to play?', choices, latest && 'continue');
  return BOARD_GAMES.find((game) => game.id === name) ?? (name as Other | 'continue' | 'quit');
}
