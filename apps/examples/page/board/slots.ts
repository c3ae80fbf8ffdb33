// Each game has a board to play on and a board to analyse on, which outlast a visit to another screen.
import type { GameDefinition } from '@gridgames/core';
import { createGameSlot, type GameSlot, type StoredFile, storedState } from '@gridgames/react';
import type { SessionState } from '@gridgames/session';
import { store } from '../store';

type Use = 'play' | 'analysis';

const slots = new Map<string, GameSlot>();

/** What each board of this tab holds, so that after a reload two tabs each have their own game again. */
const tabMemory = {
  get(key: string): string | null {
    try {
      return sessionStorage.getItem(key);
    } catch {
      return null;
    }
  },
  set(key: string, name: string): void {
    try {
      sessionStorage.setItem(key, name);
    } catch {
      // The store has the same trouble, and says so.
    }
  },
};

export const boardOf = (state: SessionState): Use => (state.isAnalysisBoard ? 'analysis' : 'play');

/** The stored games of this kind, newest first, each replayed only when it is asked for. */
export function* storedGames(game: GameDefinition): Generator<SessionState> {
  for (const file of store.state.files) {
    const state = storedState([game], file);
    if (state) yield state;
  }
}

/** The game that this tab had; or in a new tab, the one that was played last. */
function fileToContinue(game: GameDefinition, use: Use, remembered: string | null): StoredFile | undefined {
  return store.state.files.find((file) => {
    const state = (remembered === null || file.name === remembered) && storedState([game], file);
    return state && boardOf(state) === use;
  });
}

export function slotFor(game: GameDefinition, use: Use): GameSlot {
  const key = `gridgames/${game.id}/${use}`;
  if (!slots.has(key)) {
    const slot = createGameSlot(store, game);
    slots.set(key, slot);
    slot.subscribe(() => tabMemory.set(key, slot.state.name ?? ''));
    const file = fileToContinue(game, use, tabMemory.get(key));
    if (file) slot.open(file);
  }
  return slots.get(key)!;
}
