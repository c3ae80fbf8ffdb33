import { checkSave } from '@gridgames/core';
import { TetrisSession } from '@gridgames/tetris/session';
import { timeField } from './fields';
import { GAMES_FOLDER } from './folders';
import { FORMAT, GameFile, type LoadedFile } from './game-file';

const VERSION = 1;
const SAVE_EVERY_MS = 2000;

export function readTetrisFile(data: unknown): { tetris: TetrisSession; startedAt: string; savedAt: string } {
  const record = checkSave(data, FORMAT, VERSION);
  return {
    startedAt: timeField('startedAt', record.startedAt),
    savedAt: timeField('savedAt', record.savedAt),
    tetris: TetrisSession.fromJSON(record),
  };
}

/** The file of one game of Tetris. */
export class TetrisFile {
  /** Why the last write failed, fit to show; null if it did not. */
  error: string | null = null;
  readonly startedAt: string;
  private readonly file: GameFile;
  private lastRecord: string;
  private savedAtMs: number;

  constructor(
    private readonly session: TetrisSession,
    loaded?: LoadedFile,
  ) {
    this.lastRecord = loaded ? JSON.stringify(session) : '';
    this.savedAtMs = session.game.timeMs;
    this.file = new GameFile('tetris', loaded);
    this.startedAt = loaded?.startedAt ?? new Date().toISOString();
  }

  /** For every frame. */
  saveIfDue(): void {
    if (this.session.game.timeMs - this.savedAtMs >= SAVE_EVERY_MS) this.save();
  }

  /** Never throws: a game goes on though it cannot be saved. */
  save(): void {
    const { game, isWatched } = this.session;
    this.savedAtMs = game.timeMs;
    // A game that nobody has played is not worth keeping.
    if (isWatched || (game.state.piecesPlaced === 0 && !this.lastRecord)) return;
    const record = this.session.toJSON();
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
