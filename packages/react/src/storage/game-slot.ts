import { type GameDefinition, Listeners } from '@gridgames/core';
import {
  type GameStore,
  loadSession,
  readSession,
  type Session,
  type SessionState,
} from '@gridgames/session';
import { useSyncExternalStore } from 'react';
import type { BrowserStore, GameFile, StoredFile } from './browser-store';

/** What is in a {@link GameSlot}. */
export interface SlotState {
  /** Null at first, and once its game has been deleted. */
  readonly session: Session | null;
  /** The name of its game in the store; null until there is something to store. */
  readonly name: string | null;
}

/**
 * The game that is on one board, kept in a store. When another tab plays on in it, this one follows, paused,
 * so that only one of them runs its clocks and its computer.
 */
export interface GameSlot {
  /** The same object until something changes. */
  readonly state: SlotState;
  /** Calls the listener after every change. Returns the way to stop. */
  subscribe(listener: () => void): () => void;
  /** Puts a new session here, which `create` makes with the store that it is given. The one before is disposed of. */
  start(create: (store: GameStore) => Session): Session;
  /** Goes on with a stored game. One with clocks is paused. Throws a `GameError` if the file cannot be read. */
  open(file: StoredFile): Session;
}

/** An empty slot for games of this kind. */
export function createGameSlot(store: BrowserStore, game: GameDefinition): GameSlot {
  const listeners = new Listeners();
  let state: SlotState = { session: null, name: null };
  /** By a record's id, since a session goes on to other games. */
  let files = new Map<string, GameFile>();
  let unsubscribe = () => {};

  const fileOf = (session: Session | null) => (session ? files.get(session.state.id) : undefined);

  function publish(session: Session | null): void {
    const name = fileOf(session)?.name ?? null;
    if (session === state.session && name === state.name) return;
    state = { session, name };
    listeners.notify();
  }

  function close(): void {
    unsubscribe();
    // To dispose of a session stores the time that is left, which must not bring back a game that is out of date.
    if (fileOf(state.session)?.isStale) files = new Map();
    state.session?.dispose();
  }

  /** Nothing is stored until `create` has returned, so that to open a game is not to change it. */
  function replace(create: (store: GameStore) => Session, opened?: StoredFile): Session {
    const own = new Map<string, GameFile>();
    const session = create({
      save(record) {
        if (files !== own) return;
        if (!own.has(record.id)) own.set(record.id, store.open());
        own.get(record.id)!.save(record);
      },
    });
    close();
    if (opened) own.set(session.state.id, store.open(opened.name));
    files = own;
    unsubscribe = session.subscribe(() => publish(session));
    publish(session);
    return session;
  }

  function load(file: StoredFile, isPaused: boolean): Session {
    return replace((games) => {
      const session = loadSession([game], file.data, { store: games });
      if (isPaused || session.state.clock) session.pause();
      return session;
    }, file);
  }

  store.subscribe(() => {
    const { session, name } = state;
    // Moves that could not be saved are here alone. Their next save keeps them, under a new name.
    if (!fileOf(session)?.isStale || session!.state.failures.some(({ task }) => task === 'store')) return;
    const file = store.state.files.find((each) => each.name === name);
    if (!file) {
      close();
      publish(null);
    } else if (storedState([game], file)) {
      load(file, true);
    }
  });

  return {
    get state() {
      return state;
    },
    subscribe: listeners.subscribe,
    start: (create) => replace(create),
    open: (file) => (file.name === state.name ? state.session! : load(file, false)),
  };
}

/** What is in a slot. The component renders again when that is another session, or has another name. */
export function useGameSlot(slot: GameSlot): SlotState {
  const read = () => slot.state;
  return useSyncExternalStore(slot.subscribe, read, read);
}

const states = /* @__PURE__ */ new WeakMap<StoredFile, SessionState | null>();

/** A stored game's state; null if it is none of these games, or cannot be read. Its moves are replayed only once. */
export function storedState(games: readonly GameDefinition[], file: StoredFile): SessionState | null {
  if (!games.some(({ id }) => id === file.data.kind)) return null;
  if (!states.has(file)) {
    try {
      states.set(file, readSession(games, file.data));
    } catch {
      states.set(file, null);
    }
  }
  return states.get(file)!;
}
