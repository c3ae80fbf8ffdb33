import type { GameDefinition } from '@gridgames/core';
import { Button, Game, useGameSlot, useSession } from '@gridgames/react';
import { gameSetup, type Session } from '@gridgames/session';
import { lazy, useEffect, useState } from 'react';
import { Loading } from '../loading';
import { NewGameDialog } from './new-game-dialog';
import { NextLevel } from './next-level';
import { slotFor } from './slots';
import { lastSetup, startGame } from './start-game';

const ShareDialog = lazy(() => import('./share-dialog'));

const interrupted = new WeakSet<Session>();

/** A game that nobody can see stands still, and so has its time stored before the tab may be closed. */
function usePauseWhileAway(session: Session): void {
  useEffect(() => {
    const leave = () => void (session.pause() && interrupted.add(session));
    const comeBack = () => void (interrupted.delete(session) && session.resume());
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', () => (document.hidden ? leave() : comeBack()), { signal });
    addEventListener('online', session.retry, { signal });
    comeBack();
    return () => {
      listening.abort();
      leave();
    };
  }, [session]);
}

function Playing({ session }: { session: Session }) {
  const state = useSession(session);
  const { game, outcome, matchGoesOn } = state;
  const [dialog, setDialog] = useState<'new-game' | 'share' | null>(null);
  const close = () => setDialog(null);
  usePauseWhileAway(session);
  return (
    <Game session={session}>
      <div className="gridgames-row">
        {outcome && (
          <Button onClick={() => location.assign(`#${game.id}/review`)} isPrimary={!matchGoesOn}>
            Review
          </Button>
        )}
        <Button onClick={() => setDialog('new-game')} isPrimary={!outcome}>
          New game
        </Button>
        <Button onClick={() => setDialog('share')}>Share</Button>
      </div>
      {outcome && !matchGoesOn && <NextLevel game={game} />}
      {dialog === 'new-game' && <NewGameDialog game={game} onClose={close} />}
      {dialog === 'share' && (
        <Loading>
          <ShareDialog state={state} onClose={close} />
        </Loading>
      )}
    </Game>
  );
}

export function Play({ game }: { game: GameDefinition }) {
  const slot = slotFor(game, 'play');
  const { session } = useGameSlot(slot);
  useEffect(() => {
    if (session) return;
    void gameSetup(game, lastSetup(game)).then((setup) => {
      if (slot.state.session) return;
      const started = startGame(game, setup);
      // Nobody has asked for this game, so nobody may lose it on time.
      if (setup.clock) started.pause();
    });
  }, [game, slot, session]);
  return session && <Playing session={session} />;
}
