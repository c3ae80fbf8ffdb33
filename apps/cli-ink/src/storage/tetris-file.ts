import { checkSave } from '@gridgames/core';
import { timeField } from './fields';
import { GAMES_FOLDER } from './folders';
import { FORMAT, GameFile, type LoadedFile } from './game-file';
import { readTetrisRecord, type TetrisRecord } from './tetris-record';

const VERSION = 1;

export function readTetrisFile(data: unknown): { tetris: TetrisRecord; startedAt: string; savedAt: string } {
  const record = checkSave(data, FORMAT, VERSION);
  return {
    startedAt: timeField('startedAt', record.startedAt),
    savedAt: timeField('savedAt', record.savedAt),
    tetris: readTetrisRecord(record),
  };
}

/** The file of one game of Tetris. */
export class TetrisFile {
  /** Why the last write failed, fit to show; null if it did not. */
  error: string | null = null;
  private readonly file: GameFile;
  private readonly startedAt: string;
  private lastRecord = '';

  constructor(loaded?: LoadedFile) {
    this.file = new GameFile('tetris', loaded);
    this.startedAt = loaded?.startedAt ?? new Date().toISOString();
  }

  /** Never throws: a game goes on though it cannot be saved. */
  write(record: object): void {
    const text = JSON.stringify(record);
    if (text === this.lastRecord) return;
    const times = { startedAt: this.startedAt, savedAt: new Date().toISOString() };
    try {
      this.file.write({ game: FORMAT, version: VERSION, kind: 'tetris', ...times, ...record });
      this.lastRecord = text;
      this.error = null;
    } catch (error) {
      this.error = `Cannot save this game (${(error as Error).message}): ${GAMES_FOLDER}`;
    }
  }
}
