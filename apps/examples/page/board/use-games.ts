import type { GameDefinition, Player } from '@gridgames/core';
import type { Level } from '@gridgames/core/bots';
import {
  createSession,
  DEFAULT_BOT,
  type GameStore,
  loadSession,
  type SavedSession,
  type Seat,
} from '@gridgames/session';
import { useEffect, useState } from 'react';

/** Who is to play the next game. Who plays this one is the session's business, so no setting can change a result. */
export interface Settings {
  readonly opponent: 'computer' | 'friend';
  readonly level: Level;
  readonly side: Player;
}

export const DEFAULT_SETTINGS: Settings = { opponent: 'computer', level: DEFAULT_BOT, side: 1 };

/** An instant reply is hard to follow. */
const BOT_DELAY_MS = 450;

export function playersFor({ opponent, level, side }: Settings): [Seat, Seat] {
  const other = opponent === 'computer' ? { bot: level } : {};
  return side === 1 ? [{}, other] : [other, {}];
}

/** The session on the board, and the record of every game that has been played since the page was loaded. */
export function useGames(game: GameDefinition) {
  const [records, setRecords] = useState<ReadonlyMap<string, SavedSession>>(new Map());
  const store: GameStore = {
    save: (record) => setRecords((before) => new Map(before).set(record.id, record)),
  };
  const [session, setSession] = useState(() =>
    createSession(game, { players: playersFor(DEFAULT_SETTINGS), botDelayMs: BOT_DELAY_MS, store }),
  );

  useEffect(() => {
    session.resume();
    addEventListener('online', session.retry);
    return () => {
      removeEventListener('online', session.retry);
      session.pause();
    };
  }, [session]);

  function reopen(record: SavedSession): void {
    session.dispose();
    const opened = loadSession([game], record, { store });
    opened.returnToGame();
    setSession(opened);
  }
  return { session, records: [...records.values()], reopen };
}
