import type { GameDefinition } from '@gridgames/core';
import { Button, Review, useGameSlot, useSession } from '@gridgames/react';
import type { Session } from '@gridgames/session';
import type { ReactNode } from 'react';
import { analysisHash, linkedGame } from './links';
import { slotFor } from './slots';

function NothingYet({ game, children }: { game: GameDefinition; children: ReactNode }) {
  return (
    <div className="notice card">
      {children}
      <a href={`#${game.id}`}>Back to the game</a>
    </div>
  );
}

const NO_GAME = (
  <p>
    There is no game to review yet. Play one, or choose one from <a href="#games">My games</a>.
  </p>
);

function SessionReview({ session }: { session: Session }) {
  const state = useSession(session);
  const { game, final, outcome, aids } = state;
  if (final === final.start) return <NothingYet game={game}>{NO_GAME}</NothingYet>;
  if (!outcome && !aids.includes('analysis')) {
    return (
      <NothingYet game={game}>
        <p>This game has not ended. If you review it now, its result counts as one with help.</p>
        <Button onClick={session.review}>Review it anyway</Button>
      </NothingYet>
    );
  }
  return (
    <Review key={state.id} session={session}>
      <a href={analysisHash(game, linkedGame(state))}>Open on the analysis board</a>
    </Review>
  );
}

export default function ReviewMode({ game }: { game: GameDefinition }) {
  const { session } = useGameSlot(slotFor(game, 'play'));
  return session ? <SessionReview session={session} /> : <NothingYet game={game}>{NO_GAME}</NothingYet>;
}
