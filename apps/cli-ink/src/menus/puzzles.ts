import type { GameDefinition } from '@gridgames/core';
import { DIFFICULTIES, type PuzzleOptions, startPuzzles, type Trainer } from '@gridgames/session';
import { BOARD_GAMES } from '../games';
import { boardGamesOf } from '../storage/library';
import { profileFile } from '../storage/profile';
import { choose, type Dialogue } from './dialogue';

/** What the command line may settle before anything is asked. */
export type PuzzlePlan = Pick<PuzzleOptions, 'kind' | 'difficulty' | 'seed'> & {
  readonly game?: GameDefinition;
};

export const PUZZLE_GAMES = BOARD_GAMES.filter((game) => game.loadEngine);

function* askKind(): Dialogue<PuzzlePlan> {
  const chosen = yield* choose('Which puzzles?', [
    { value: 'daily', label: 'Daily', about: 'One a day, the same for everyone' },
    { value: 'mine', label: 'My mistakes', about: 'From your own games; they come back until solved' },
    ...DIFFICULTIES,
  ] as const);
  return chosen === 'daily' || chosen === 'mine' ? { kind: chosen } : { difficulty: chosen };
}

/** Asks whatever the plan leaves open, and gives the way to start. With a game, that is nothing. */
export function* askPuzzles({ game: given, ...options }: PuzzlePlan = {}): Dialogue<() => Trainer> {
  const choices = PUZZLE_GAMES.map(({ id, title }) => ({ value: id, label: title }));
  const id = given?.id ?? (yield* choose('Which game?', choices));
  const game = PUZZLE_GAMES.find((each) => each.id === id)!;
  const kind = given || options.kind || options.difficulty ? {} : yield* askKind();
  return () =>
    startPuzzles(game, { ...options, ...kind, profile: profileFile, games: () => boardGamesOf(game) });
}
