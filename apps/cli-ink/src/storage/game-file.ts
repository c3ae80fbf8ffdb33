import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reasonOf } from '../text/reason';
import { GAMES_FOLDER, tidyFolders } from './folders';
import { writeWhole } from './write-whole';

/** The `game` of every file that the app stores a game in. */
export const FORMAT = 'gridgames';

/** A file as it was read. */
export interface LoadedFile {
  readonly path: string;
  readonly text: string;
  readonly startedAt: string;
}

/** The file of one game. */
export class GameFile {
  private path: string;
  /** What the file holds, as far as this copy of the app knows. */
  private text: string | undefined;

  /** `kind` is the name of the game's command. */
  constructor(
    private readonly kind: string,
    loaded?: LoadedFile,
  ) {
    this.path = loaded?.path ?? this.newPath();
    this.text = loaded?.text;
  }

  /** @throws an error whose message is the reason, in a person's words. */
  write(record: object): void {
    const text = `${JSON.stringify(record)}\n`;
    tidyFolders();
    try {
      mkdirSync(GAMES_FOLDER, { recursive: true, mode: 0o700 });
      const isUnchanged = () => !existsSync(this.path) || readFileSync(this.path, 'utf8') === this.text;
      if (!writeWhole(this.path, text, isUnchanged)) {
        // Another copy of the app has continued the same game, or someone has changed the file. Both are kept.
        this.path = this.newPath();
        writeWhole(this.path, text);
      }
      this.text = text;
    } catch (cause) {
      throw new Error(reasonOf(cause), { cause });
    }
  }

  private newPath(): string {
    const time = new Date().toISOString().replace(/[:.]/g, '-');
    return join(GAMES_FOLDER, `${time}-${this.kind}-${randomUUID().slice(0, 8)}.json`);
  }
}
