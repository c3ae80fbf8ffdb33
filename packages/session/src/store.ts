import type { SavedSession } from './record';

/** Where a session keeps its games: files, a browser's database, a server's table. */
export interface GameStore {
  /**
   * Keeps this record in place of any with the same `id`. It is called before the session's listeners are.
   * To fail, throw or reject. A store that is asynchronous must apply its calls in order.
   */
  save(record: SavedSession): unknown;
}

/** Hands records to a store, and keeps each one until the store has taken it. */
export class SaveQueue {
  /** Why some record is not stored, if one is not. */
  failure: { readonly cause: unknown } | null = null;
  private unsaved = new Map<string, SavedSession>();
  private readonly underWay = new Set<SavedSession>();

  constructor(
    private readonly store: GameStore | undefined,
    /** Called when an asynchronous save has ended, either way. */
    private readonly onSettled: () => void,
  ) {}

  get isBusy(): boolean {
    return this.underWay.size > 0;
  }

  /** Saves these in order, and then any that failed before. It stops at a failure, since a later record may rely on an earlier. */
  save(...records: SavedSession[]): void {
    if (!this.store) return;
    const earlier = [...this.unsaved.values()].filter(
      ({ id }) => !records.some((record) => record.id === id),
    );
    this.unsaved = new Map([...records, ...earlier].map((record) => [record.id, record]));
    try {
      for (const record of [...this.unsaved.values()]) {
        if (this.underWay.has(record)) continue;
        const result = this.store.save(record);
        if (typeof (result as Promise<void> | undefined)?.then === 'function')
          void this.follow(record, result);
        else this.markSaved(record);
      }
    } catch (cause) {
      this.failure = { cause };
    }
  }

  private async follow(record: SavedSession, saving: unknown): Promise<void> {
    this.underWay.add(record);
    try {
      await saving;
      this.markSaved(record);
    } catch (cause) {
      if (this.unsaved.get(record.id) === record) this.failure = { cause };
    }
    this.underWay.delete(record);
    this.onSettled();
  }

  private markSaved(record: SavedSession): void {
    if (this.unsaved.get(record.id) === record) this.unsaved.delete(record.id);
    if (this.unsaved.size === 0) this.failure = null;
  }
}
