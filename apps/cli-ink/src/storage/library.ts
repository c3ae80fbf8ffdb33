// Reads and deletes the stored games. Nothing here writes to one, so a file that cannot be read stays as it is.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkObject, type GameDefinition } from '@gridgames/core';
import { readSession, type SessionState } from '@gridgames/session';
import { readTetrisFile, type TetrisSession } from '@gridgames/tetris/session';
import { BOARD_GAMES } from '../games';
import { printable } from '../text';
import { reasonOf } from '../text/reason';
import { parseJson } from './fields';
import { onFile } from './files';
import { GAMES_FOLDER, tidyFolders } from './folders';
import type { LoadedFile } from './game-file';

interface Stored {
  readonly file: LoadedFile;
  readonly savedAt: string;
  readonly isFinished: boolean;
  /** True for a finished game too, if its match has a round to come. */
  readonly canContinue: boolean;
}

export type StoredBoardGame = Stored & { readonly kind: 'board'; readonly state: SessionState };
export type StoredGame =
  StoredBoardGame | (Stored & { readonly kind: 'tetris'; readonly tetris: TetrisSession });

/** Gets a line about each file that cannot be read. */
export type OnError = (message: string) => void;

export function parseStoredGame(path: string, text: string): StoredGame {
  const data = checkObject('A save', parseJson(text.trim()), 'malformed');
  if (data.kind === 'tetris') {
    const { session: tetris, startedAt, savedAt } = readTetrisFile(data);
    const isFinished = tetris.isOver;
    return {
      kind: 'tetris',
      tetris,
      file: { path, text, startedAt },
      savedAt,
      isFinished,
      canContinue: !isFinished,
    };
  }
  const state = readSession(BOARD_GAMES, data);
  const { startedAt, savedAt, outcome, matchGoesOn, isAnalysisBoard } = state;
  const file = { path, text, startedAt };
  return {
    kind: 'board',
    state,
    file,
    savedAt,
    isFinished: outcome !== null && !isAnalysisBoard,
    canContinue: (!outcome || matchGoesOn) && !isAnalysisBoard,
  };
}

export function readStoredGame(path: string): StoredGame {
  return parseStoredGame(path, readFileSync(path, 'utf8'));
}

function unreadable(name: string, error: unknown): string {
  return printable(`Cannot read ${name}, so it is left as it is: ${reasonOf(error)}`);
}

/** Newest first, since a name starts with its time. */
export function storedNames(onError: OnError): string[] {
  tidyFolders();
  try {
    const names = readdirSync(GAMES_FOLDER).filter((name) => name.endsWith('.json'));
    return names.sort().reverse();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') onError(unreadable(GAMES_FOLDER, error));
    return [];
  }
}

export function readNamed(name: string, onError: OnError): StoredGame | undefined {
  try {
    return readStoredGame(join(GAMES_FOLDER, name));
  } catch (error) {
    onError(unreadable(name, error));
    return undefined;
  }
}

/** The stored games, newest first and one at a time. */
export function* storedGames(onError: OnError): Generator<StoredGame> {
  for (const name of storedNames(onError)) {
    const stored = readNamed(name, onError);
    if (stored) yield stored;
  }
}

/** The stored games of one board game, newest first. They are told by their files' names, so that no other is read. */
export function* boardGamesOf({ id }: GameDefinition, limit = Infinity): Generator<SessionState> {
  // The menu and `stats` report the files that cannot be read.
  const ignore = () => {};
  for (const name of storedNames(ignore)
    .filter((each) => each.includes(id))
    .slice(0, limit)) {
    const stored = readNamed(name, ignore);
    if (stored?.kind === 'board') yield stored.state;
  }
}

export function deleteStoredGame(path: string): void {
  onFile(path, () => rmSync(path, { force: true }));
}
