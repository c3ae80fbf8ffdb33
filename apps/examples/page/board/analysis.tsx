import type { GameDefinition } from '@gridgames/core';
import { AnalysisBoard, Button, readLink, useGameSlot } from '@gridgames/react';
import { createAnalysisBoard, nameError, normalizeName, type Session } from '@gridgames/session';
import { useEffect, useState } from 'react';
import { OpenDialog } from './open-dialog';
import ShareDialog from './share-dialog';
import { slotFor } from './slots';

const seatFor = (name = '') => (nameError(normalizeName(name)) ? {} : { name });

/** Opens what the link carries, or an empty board. The one before stays in the store if it was changed. */
function openBoard(game: GameDefinition, query: string): void {
  const { history, names } = readLink(game, query) ?? {};
  const players = [seatFor(names?.[0]), seatFor(names?.[1])] as const;
  slotFor(game, 'analysis').start((store) => createAnalysisBoard(game, { from: history, players, store }));
}

const interrupted = new WeakSet<Session>();

export default function Analysis({ game, query }: { game: GameDefinition; query: string }) {
  const slot = slotFor(game, 'analysis');
  const { session } = useGameSlot(slot);
  const [dialog, setDialog] = useState<'open' | 'share' | null>(null);
  const [error, setError] = useState('');
  const close = () => setDialog(null);

  useEffect(() => {
    if (!query) return;
    try {
      openBoard(game, query);
      setError('');
    } catch (error) {
      setError(`Cannot open this link. ${(error as Error).message}`);
      return;
    }
    // Once the board has been changed, it is the stored one that a reload must open, and not the link.
    return slot.subscribe(() => location.replace(`#${game.id}/analysis`));
  }, [game, slot, query]);

  useEffect(() => {
    if (!slot.state.session) openBoard(game, '');
    if (!session) return;
    if (interrupted.delete(session)) session.setAnalysis(true);
    return () => void (session.setAnalysis(false) && interrupted.add(session));
  }, [game, slot, session]);

  if (!session) return null;
  return (
    <AnalysisBoard session={session}>
      {error && query && (
        <p role="alert" className="problem">
          {error}
        </p>
      )}
      <div className="gridgames-row">
        <Button onClick={() => setDialog('open')}>Open</Button>
        <Button onClick={() => setDialog('share')}>Share</Button>
        <Button onClick={() => openBoard(game, '')}>New board</Button>
      </div>
      {dialog === 'open' && <OpenDialog game={game} onClose={close} />}
      {dialog === 'share' && <ShareDialog state={session.state} onClose={close} />}
    </AnalysisBoard>
  );
}
