import { checkChoice, checkSave, describeValue, GameError } from '@gridgames/core';
import { type TetrisRecord, TetrisSession } from './session';

const HEADER = { game: 'gridgames', version: 1, kind: 'tetris' } as const;
const SAVE_EVERY_MS = 2000;

/** A game as the terminal app and the page store it: a record, with a header and two ISO 8601 times. */
export interface TetrisFileData extends TetrisRecord {
  readonly game: 'gridgames';
  readonly version: number;
  readonly kind: 'tetris';
  readonly startedAt: string;
  readonly savedAt: string;
}

function checkTime(name: string, value: unknown): string {
  const time = typeof value === 'string' ? Date.parse(value) : Number.NaN;
  if (Number.isNaN(time))
    throw new GameError('malformed', `${name} must be a date, not ${describeValue(value)}.`);
  return new Date(time).toISOString();
}

/**
 * Opens what a {@link TetrisFile} stored.
 * @throws GameError as `Tetris.fromJSON` does.
 */
export function readTetrisFile(data: unknown): {
  session: TetrisSession;
  startedAt: string;
  savedAt: string;
} {
  const file = checkSave(data, HEADER.game, HEADER.version);
  checkChoice("The save's kind", file.kind, [HEADER.kind], 'wrong-game');
  return {
    startedAt: checkTime('startedAt', file.startedAt),
    savedAt: checkTime('savedAt', file.savedAt),
    session: TetrisSession.fromJSON(file),
  };
}

/** Keeps a session in a store as it is played. A game that nobody has played, or that the computer plays, is not kept. */
export class TetrisFile {
  /** Why the last write failed, fit to show; null if it did not. */
  error: string | null = null;
  /** It tells one stored game from another. */
  readonly startedAt: string;
  private lastRecord: string;
  private savedAtMs: number;

  /** `startedAt` is given for a session that was read from this store. `write` may throw an error that says why it cannot. */
  constructor(
    private readonly session: TetrisSession,
    private readonly write: (data: TetrisFileData) => void,
    startedAt?: string,
  ) {
    this.startedAt = startedAt ?? new Date().toISOString();
    this.lastRecord = startedAt ? JSON.stringify(session) : '';
    this.savedAtMs = session.game.timeMs;
  }

  /** For every frame: it saves after each two seconds of play. */
  saveIfDue(): void {
    if (this.session.game.timeMs - this.savedAtMs >= SAVE_EVERY_MS) this.save();
  }

  /** For a pause or an end. It never throws, since a game goes on though it cannot be saved. */
  save(): void {
    const { game, isWatched } = this.session;
    this.savedAtMs = game.timeMs;
    if (isWatched || (game.state.piecesPlaced === 0 && !this.lastRecord)) return;
    const record = this.session.toJSON();
    const text = JSON.stringify(record);
    if (text === this.lastRecord) return;
    try {
      this.write({ ...HEADER, startedAt: this.startedAt, savedAt: new Date().toISOString(), ...record });
      this.lastRecord = text;
      this.error = null;
    } catch (error) {
      this.error = `Cannot save this game: ${(error as Error).message}`;
    }
  }
}
