// What an app remembers of a person between games: how they last set each game up, and how their puzzles stand.
import { checkChoice, checkObject, checkSave, type SavedGame } from '@gridgames/core';
import { readList, readText } from './saved-values';

const HEADER = { game: 'gridgames-profile', version: 1 } as const;

/** A position from one of a person's games, in which one move wins. */
export interface SavedPuzzle {
  readonly id: string;
  /** The id of the game's definition. */
  readonly kind: string;
  readonly position: SavedGame;
  /** The winning move, and the play that follows. */
  readonly line: readonly unknown[];
  /** Whether the person missed the win, or allowed it. */
  readonly mistake: 'missed' | 'allowed';
}

/** Plain JSON, with a version. */
export interface Profile {
  readonly game: 'gridgames-profile';
  readonly version: number;
  /** The set-up form's values, by the game's id; the one used last comes last. */
  readonly setups: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The puzzles from their games that are not solved yet, the next one first. */
  readonly mistakes: readonly SavedPuzzle[];
  /** The ids of those, and of the daily puzzles, that were solved at the first try. */
  readonly solved: readonly string[];
  /** The ids of the games that have been searched for mistakes. */
  readonly searched: readonly string[];
}

/** Where a profile is kept: a file, or a browser's storage. Both methods are synchronous, and may throw. */
export interface ProfileStore {
  /** What `save` was last given; undefined or null before that. */
  load(): unknown;
  /** Replaces what is stored with this plain JSON. */
  save(profile: Profile): void;
}

/** The profile of a newcomer. */
export const EMPTY_PROFILE: Profile = { ...HEADER, setups: {}, mistakes: [], solved: [], searched: [] };

const readId = (id: unknown) => readText('An id', id);

function readValues<Item>(name: string, value: unknown, read: (item: unknown) => Item): Record<string, Item> {
  const entries = Object.entries(checkObject(name, value, 'malformed'));
  return Object.fromEntries(entries.map(([key, item]) => [key, read(item)]));
}

function readPuzzle(value: unknown): SavedPuzzle {
  const { id, kind, position, line, mistake } = checkObject('A puzzle', value, 'malformed');
  return {
    id: readText('id', id),
    kind: readText('kind', kind),
    position: checkObject("A puzzle's position", position, 'malformed') as unknown as SavedGame,
    line: readList("A puzzle's line", line, (move) => move),
    mistake: checkChoice("A puzzle's mistake", mistake, ['missed', 'allowed'], 'malformed'),
  };
}

/**
 * Checks a stored profile.
 * @throws GameError 'malformed', 'wrong-game' or 'unsupported-version'
 */
export function parseProfile(data: unknown): Profile {
  const saved = checkSave(data, HEADER.game, HEADER.version);
  return {
    ...HEADER,
    setups: readValues('setups', saved.setups, (values) =>
      readValues('A set-up', values, (value) => readText('A choice', value)),
    ),
    mistakes: readList('mistakes', saved.mistakes, readPuzzle),
    solved: readList('solved', saved.solved, readId),
    searched: readList('searched', saved.searched, readId),
  };
}

/** The profile in a store. It throws as {@link parseProfile} and the store do. */
export function readProfile(store: ProfileStore): Profile {
  return parseProfile(store.load() ?? EMPTY_PROFILE);
}

/** Reads the profile afresh and stores it changed, so that another window's changes are kept, and one that cannot be read is not replaced. */
export function changeProfile(store: ProfileStore, change: (profile: Profile) => Profile): Profile {
  const profile = change(readProfile(store));
  store.save(profile);
  return profile;
}

/** All that two profiles hold. Where both have a game's set-up, the second's counts. */
export function mergeProfiles(first: Profile, second: Profile): Profile {
  const solved = new Set([...first.solved, ...second.solved]);
  const mistakes = new Map([...first.mistakes, ...second.mistakes].map((puzzle) => [puzzle.id, puzzle]));
  return {
    ...HEADER,
    setups: { ...first.setups, ...second.setups },
    mistakes: [...mistakes.values()].filter(({ id }) => !solved.has(id)),
    solved: [...solved],
    searched: [...new Set([...first.searched, ...second.searched])],
  };
}
