import { checkSave, Listeners } from '@gridgames/core';
import type { ProfileStore } from '@gridgames/session';
import { useSyncExternalStore } from 'react';

/** One stored game, as the terminal app would have it in a file. */
export interface StoredFile {
  /** Its file name, which starts with the time that it began. */
  readonly name: string;
  readonly text: string;
  /** The text as JSON, unchecked. It is empty if the text is no JSON object. */
  readonly data: Readonly<Record<string, unknown>>;
  /** When the game last changed, in ms since 1970; 0 if it does not say. */
  readonly savedAt: number;
}

/** What a {@link BrowserStore} holds. A file stays the same object until it changes. */
export interface StoreState {
  /** The game that was saved last comes first. */
  readonly files: readonly StoredFile[];
  /** The fields of the terminal app's settings.json, unchecked. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** Why the settings last could not be read or saved, fit to show. */
  readonly error: string | null;
}

/** The place of one game in a store. It can be a session's `store`. */
export interface GameFile {
  /** Null until a new game is first saved. */
  readonly name: string | null;
  /** Whether another tab has changed or deleted the game since it was opened or saved here. */
  readonly isStale: boolean;
  /** Saves a stale game under a new name, so that both are kept. Throws an error whose message is fit to show. */
  save(record: { readonly kind: string; readonly startedAt: string }): void;
}

/** Games and settings in the browser, in the terminal app's formats. Every tab sees the others' changes. */
export interface BrowserStore {
  /** The same object until something changes. */
  readonly state: StoreState;
  /** Keeps the remembered set-ups and the puzzles' progress, for `readProfile` and `startPuzzles`. */
  readonly profile: ProfileStore;
  /** Calls the listener after every change. Returns the way to stop. */
  subscribe(listener: () => void): () => void;
  /** The stored game of this name; or a new game, which gets this name if it is given one. */
  open(name?: string): GameFile;
  /** Deletes a game. */
  remove(name: string): void;
  /** Sets these fields, and keeps the others. If that cannot be saved, it holds until a reload, and `state.error` says why. */
  changeSettings(changes: Readonly<Record<string, unknown>>): void;
}

/** The part of `localStorage` that a store uses. */
export type KeyValueStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

// A key for each game, so that two tabs write to the same one only if they play the same game.
const GAMES = 'gridgames/games/';
const SETTINGS = 'gridgames/settings.json';
const PROFILE = 'gridgames/profile.json';
const SETTINGS_HEADER = { game: 'gridgames-settings', version: 1 } as const;

function parseFile(name: string, text: string): StoredFile {
  try {
    const data = Object(JSON.parse(text));
    return { name, text, data, savedAt: Date.parse(data.savedAt) || 0 };
  } catch {
    return { name, text, data: {}, savedAt: 0 };
  }
}

function newName(kind: string, startedAt: string): string {
  const chance = crypto.getRandomValues(new Uint32Array(1))[0]!.toString(16).padStart(8, '0');
  return `${`${startedAt}-${kind}`.replace(/[^\w-]/g, '-')}-${chance}.json`;
}

function reasonOf(error: unknown): string {
  const { name, message } = error as Error;
  if (name === 'QuotaExceededError') return "the browser's storage is full; export and delete some games";
  return name === 'SecurityError' ? 'the browser lets this page store nothing' : message.replace(/\.$/, '');
}

/** A store on `localStorage`, unless it is given another storage. It writes at once, so a reload loses no move. */
export function createBrowserStore(given?: KeyValueStorage): BrowserStore {
  // Where the user has turned storage off, even to name `localStorage` throws.
  const storage = () => given ?? localStorage;
  const listeners = new Listeners();
  const files = new Map<string, StoredFile>();
  let unsavedSettings = {};
  let state: StoreState = { files: [], settings: {}, error: null };

  function publish(changes: Partial<StoreState>): void {
    state = { ...state, ...changes };
    listeners.notify();
  }

  function refreshFiles(names: Iterable<string>): void {
    const changed: StoredFile[] = [];
    for (const name of names) {
      const text = storage().getItem(GAMES + name);
      if (text === files.get(name)?.text) continue;
      files.delete(name);
      if (text === null) continue;
      changed.push(parseFile(name, text));
      files.set(name, changed.at(-1)!);
    }
    // The rest are in order already, so the sort has little to do.
    const kept = state.files.filter((file) => files.get(file.name) === file);
    publish({ files: [...changed, ...kept].sort((a, b) => b.savedAt - a.savedAt) });
  }

  function readSettings(): Record<string, unknown> {
    const text = storage().getItem(SETTINGS);
    return text === null ? {} : checkSave(JSON.parse(text), SETTINGS_HEADER.game, SETTINGS_HEADER.version);
  }

  function refreshAll(): void {
    try {
      const keys = Array.from({ length: storage().length }, (_, index) => storage().key(index) ?? '');
      const names = keys.filter((key) => key.startsWith(GAMES)).map((key) => key.slice(GAMES.length));
      refreshFiles(new Set([...files.keys(), ...names]));
      publish({ settings: { ...readSettings(), ...unsavedSettings }, error: null });
    } catch (error) {
      publish({ error: `Cannot read the settings (${reasonOf(error)}).` });
    }
  }

  function open(firstName?: string): GameFile {
    let name = firstName ?? null;
    let known = (name && files.get(name)?.text) ?? null;
    const isChangedTo = (text: string | null) => name !== null && text !== known;
    return {
      get name() {
        return name;
      },
      get isStale() {
        return isChangedTo(files.get(name!)?.text ?? null);
      },
      save(record) {
        const text = `${JSON.stringify(record)}\n`;
        try {
          // Asked of the storage itself, since word of another tab's change may still be on its way.
          const needsName = name === null || isChangedTo(storage().getItem(GAMES + name));
          const target = needsName ? newName(record.kind, record.startedAt) : name!;
          storage().setItem(GAMES + target, text);
          name = target;
          known = text;
        } catch (cause) {
          throw new Error(reasonOf(cause), { cause });
        }
        refreshFiles([name!]);
      },
    };
  }

  refreshAll();
  globalThis.addEventListener?.('storage', ({ key }) => {
    if (key?.startsWith(GAMES)) refreshFiles([key.slice(GAMES.length)]);
    else if (key === null || key === SETTINGS) refreshAll();
  });
  // A page that the Back button brings out of the browser's cache has missed those events.
  globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && refreshAll());

  return {
    get state() {
      return state;
    },
    profile: {
      load: () => JSON.parse(storage().getItem(PROFILE) ?? 'null'),
      save: (profile) => storage().setItem(PROFILE, JSON.stringify(profile)),
    },
    subscribe: listeners.subscribe,
    open,
    remove(name) {
      storage().removeItem(GAMES + name);
      refreshFiles([name]);
    },
    changeSettings(changes) {
      unsavedSettings = { ...unsavedSettings, ...changes };
      try {
        // Read afresh, so that another tab's changes are kept, and settings that cannot be read are not replaced.
        const settings = { ...SETTINGS_HEADER, ...readSettings(), ...unsavedSettings };
        storage().setItem(SETTINGS, JSON.stringify(settings));
        unsavedSettings = {};
        publish({ settings, error: null });
      } catch (error) {
        const settings = { ...state.settings, ...changes };
        publish({ settings, error: `Cannot save the settings (${reasonOf(error)}).` });
      }
    },
  };
}

/** What a store holds. The component renders again whenever that changes, in this tab or another. */
export function useStore(store: BrowserStore): StoreState {
  const read = () => store.state;
  return useSyncExternalStore(store.subscribe, read, read);
}
