import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reasonOf } from './files';
import { GAMES_FOLDER } from './folders';
import { writeWhole } from './write-whole';

export const FORMAT = 'gridgames';
export const VERSION = 1;

/** A file as it was read. */
export interface Origin {
  readonly path: string;
  readonly text: string;
  readonly startedAt: string;
}

/** The file of one game. */
export class GameFile {
  /** Why the last write failed, fit to show; null if it did not. */
  fault: string | null = null;
  private readonly startedAt: string;
  private path: string;
  /** What the file holds, as far as this copy of the app knows. */
  private text: string | null;
  private lastRecord = '';

  /** `kind` is the name of the game's command. */
  constructor(
    private readonly kind: string,
    origin?: Origin,
  ) {
    this.startedAt = origin?.startedAt ?? new Date().toISOString();
    this.path = origin?.path ?? this.newPath();
    this.text = origin?.text ?? null;
  }

  /** Never throws: a game goes on though it cannot be saved. */
  write(record: object): void {
    const recordText = JSON.stringify(record);
    if (recordText === this.lastRecord) return;
    const { kind, startedAt } = this;
    const text = `${JSON.stringify({ game: FORMAT, version: VERSION, kind, startedAt, savedAt: new Date().toISOString(), ...record })}\n`;
    try {
      // Another copy of the app has continued the same game, or someone has changed the file. Both are kept.
      if (existsSync(this.path) && readFileSync(this.path, 'utf8') !== this.text) this.path = this.newPath();
      mkdirSync(GAMES_FOLDER, { recursive: true, mode: 0o700 });
      writeWhole(this.path, text);
      [this.text, this.lastRecord, this.fault] = [text, recordText, null];
    } catch (error) {
      this.fault = `Cannot save this game (${reasonOf(error)}): ${GAMES_FOLDER}`;
    }
  }

  /** Names sort by time, so the newest games are found without opening the rest. */
  private newPath(): string {
    const time = new Date().toISOString().replace(/[:.]/g, '-');
    return join(GAMES_FOLDER, `${time}-${this.kind}-${randomUUID().slice(0, 8)}.json`);
  }
}
