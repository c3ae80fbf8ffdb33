import type { GameDefinition } from '@gridgames/core';
import {
  type AnalysisBoardOptions,
  createAnalysisBoard,
  createSession,
  type Failure,
  type GameSetup,
  type GameStore,
  loadSession,
  type Session,
} from '@gridgames/session';
import { BOARD_GAMES } from '../games';
import { printable } from '../text';
import { GAMES_FOLDER } from './folders';
import { GameFile } from './game-file';
import type { StoredBoardGame } from './library';

/** A board game to play: a new one, or a stored one. */
export type GameStart =
  { readonly kind: 'new'; readonly game: GameDefinition; readonly setup: GameSetup } | StoredBoardGame;

/** An analysis board: a new one, or a stored one. */
export type AnalysisStart =
  ({ readonly kind: 'analysis'; readonly game: GameDefinition } & AnalysisBoardOptions) | StoredBoardGame;

/** Keeps each game in a file of its own. `files` has those that exist already, by their games' ids. */
function fileStore(files = new Map<string, GameFile>()): GameStore {
  return {
    save(record) {
      if (!files.has(record.id)) files.set(record.id, new GameFile(record.kind));
      files.get(record.id)!.write(record);
    },
  };
}

export function openSession(start: GameStart | AnalysisStart): Session {
  if (start.kind === 'analysis') return createAnalysisBoard(start.game, { ...start, store: fileStore() });
  if (start.kind === 'new') return createSession(start.game, { ...start.setup, store: fileStore() });
  const { state, file } = start;
  const store = fileStore(new Map([[state.id, new GameFile(state.game.id, file)]]));
  return loadSession(BOARD_GAMES, JSON.parse(file.text.trim()), { store });
}

export function failureLine({ task, message }: Failure): string {
  return printable(task === 'store' ? `${message} The folder is ${GAMES_FOLDER}` : message);
}
