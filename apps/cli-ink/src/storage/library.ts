// Reads the stored games. Nothing here writes, so a file that cannot be read stays as it is.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkChoice, checkSave } from '@gridgames/core';
import { BOARD_GAMES } from '../games';
import { outcomeOf } from '../match/flow';
import type { MatchSetup } from '../match/setup';
import { printable } from '../text';
import { parseJson, timeField } from './fields';
import { reasonOf } from './files';
import { GAMES_FOLDER } from './folders';
import { FORMAT, type Origin, VERSION } from './game-file';
import { readMatchRecord } from './match-record';
import { isOver, readTetrisRecord, type TetrisRecord } from './tetris-record';

export type StoredGame = {
  readonly origin: Origin;
  readonly savedAt: string;
  readonly isFinished: boolean;
  /** True for a finished game too, if its match has a round to come. */
  readonly canContinue: boolean;
} & ({ readonly setup: MatchSetup } | { readonly tetris: TetrisRecord });

export function parseStoredGame(path: string, text: string): StoredGame {
  const record = checkSave(parseJson(text.trim()), FORMAT, VERSION);
  const kind = checkChoice(
    'kind',
    record.kind,
    [...BOARD_GAMES.map((game) => game.id), 'tetris'],
    'malformed',
  );
  const times = {
    origin: { path, text, startedAt: timeField('startedAt', record.startedAt) },
    savedAt: timeField('savedAt', record.savedAt),
  };
  const game = BOARD_GAMES.find(({ id }) => id === kind);
  if (!game) {
    const tetris = readTetrisRecord(record);
    return { ...times, tetris, isFinished: isOver(tetris), canContinue: !isOver(tetris) };
  }
  const { setup, matchGoesOn } = readMatchRecord(game, record);
  const isFinished = outcomeOf(setup.position, setup.resigned) !== null;
  return { ...times, setup, isFinished, canContinue: !isFinished || matchGoesOn };
}

export function readStoredGame(path: string): StoredGame {
  return parseStoredGame(path, readFileSync(path, 'utf8'));
}

/** The stored games, newest first and one at a time. `onFault` gets a line about each file that cannot be read. */
export function* storedGames(onFault: (fault: string) => void, most = Infinity): Generator<StoredGame> {
  const report = (name: string, error: unknown) =>
    onFault(printable(`Cannot read ${name}, so it is left as it is: ${reasonOf(error)}`));
  let names: string[] = [];
  try {
    names = readdirSync(GAMES_FOLDER).filter((name) => name.endsWith('.json'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') report(GAMES_FOLDER, error);
  }
  for (const name of names.sort().reverse().slice(0, most)) {
    try {
      yield readStoredGame(join(GAMES_FOLDER, name));
    } catch (error) {
      report(name, error);
    }
  }
}
