import type { GameDefinition } from '@gridgames/core';
import { BOARD_GAMES } from '../games';
import { type StoredGame, storedGames } from '../storage/library';
import { localTime, summarize } from '../storage/summary';
import { type Choice, choose, type Dialogue } from './dialogue';

export const TETRIS = { id: 'tetris', title: 'Tetris', summary: 'Clear rows of falling blocks' } as const;

/** The menu opens only the newest files, so that it appears at once however many there are. */
const NEWEST_GAMES = 25;

/** The unfinished game that was played last. */
export function findLatest(
  onFault: (fault: string) => void,
  isPlayable = (_: StoredGame) => true,
): StoredGame | undefined {
  const unfinished = [...storedGames(onFault, NEWEST_GAMES)].filter(
    (stored) => stored.canContinue && isPlayable(stored),
  );
  return unfinished.sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt))[0];
}

export const UNFINISHED = {
  value: 'unfinished',
  label: 'Unfinished games',
  about: 'Pick up any game where you left it',
} as const;

/** The stored games that pass a test, newest first, each by its file's path. */
export function storedGameChoices(
  onFault: (fault: string) => void,
  isWanted: (stored: StoredGame) => boolean,
): Choice[] {
  const choices: Choice[] = [];
  for (const stored of storedGames(onFault)) {
    if (!isWanted(stored)) continue;
    const { title, about } = summarize(stored);
    choices.push({ value: stored.origin.path, label: `${localTime(stored.savedAt)}  ${title}`, about });
  }
  return choices;
}

export function* askFromMenu<Other extends string>(
  latest: StoredGame | undefined,
  others: readonly Choice<Other>[],
): Dialogue<GameDefinition | Other | 'tetris' | 'continue' | 'quit'> {
  const games = [...BOARD_GAMES, TETRIS].map(({ id, title, summary }) => ({
    value: id,
    label: title,
    about: summary,
  }));
  const summary = latest && summarize(latest);
  const resume = summary
    ? [{ value: 'continue', label: 'Continue', about: `${summary.title}, ${summary.about}` }]
    : [];
  const choices = [...games, ...resume, ...others, { value: 'quit', label: 'Quit' }];
  const name = yield* choose('What would you like to play?', choices, latest && 'continue');
  return BOARD_GAMES.find((game) => game.id === name) ?? (name as Other | 'tetris' | 'continue' | 'quit');
}
