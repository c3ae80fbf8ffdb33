import { type Choice, choose, type Dialogue } from './dialogue';
import { BOARD_GAMES } from './games';
import type { BoardGame } from './games/board-game';
import { type StoredGame, storedGames } from './storage/library';
import { summarize } from './storage/summary';

export const TETRIS = { name: 'tetris', title: 'Tetris', summary: 'Clear rows of falling blocks' } as const;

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

export function* askFromMenu<Other extends string>(
  latest: StoredGame | undefined,
  others: readonly Choice<Other>[],
): Dialogue<BoardGame | Other | 'tetris' | 'continue' | 'quit'> {
  const games = [...BOARD_GAMES, TETRIS].map(({ name, title, summary }) => ({
    value: name,
    label: title,
    about: summary,
  }));
  const summary = latest && summarize(latest);
  const resume = summary
    ? [{ value: 'continue', label: 'Continue', about: `${summary.title}, ${summary.about}` }]
    : [];
  const choices = [...games, ...resume, ...others, { value: 'quit', label: 'Quit' }];
  const name = yield* choose('What would you like to play?', choices, latest && 'continue');
  return BOARD_GAMES.find((game) => game.name === name) ?? (name as Other | 'tetris' | 'continue' | 'quit');
}
