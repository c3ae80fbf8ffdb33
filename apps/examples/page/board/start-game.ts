import type { GameDefinition } from '@gridgames/core';
import {
  changeProfile,
  createSession,
  type GameSetup,
  readProfile,
  rememberedSetup,
  rememberSetup,
  type Session,
  type SetupValues,
} from '@gridgames/session';
import { store } from '../store';
import { slotFor } from './slots';

// A profile that cannot be read or saved must not stop a game. The puzzles, which need it more, say what is wrong.
export function lastSetup(game: GameDefinition): SetupValues {
  try {
    return rememberedSetup(readProfile(store.profile), game);
  } catch {
    return {};
  }
}

function remember(game: GameDefinition, values: SetupValues): void {
  try {
    changeProfile(store.profile, (profile) => rememberSetup(profile, game, values));
  } catch {}
}

/** The game that was on the board stays in the store. */
export function startGame(game: GameDefinition, setup: GameSetup, toRemember?: SetupValues): Session {
  const session = slotFor(game, 'play').start((games) => createSession(game, { ...setup, store: games }));
  if (toRemember) remember(game, toRemember);
  return session;
}
