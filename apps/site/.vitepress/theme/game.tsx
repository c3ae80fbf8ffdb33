import type { ConnectFour } from '@gridgames/connect-four';
import { connectFour } from '@gridgames/connect-four/definition';
import { Board, useSession } from '@gridgames/react';
import { createSession, type Session, statusText } from '@gridgames/session';
import { createRoot } from 'react-dom/client';

function Game({ session }: { session: Session<ConnectFour> }) {
  const state = useSession(session);
  const mustWait = state.status !== 'to-move';
  return (
    <>
      <Board game={connectFour} position={state.position} onMove={session.play} disabled={mustWait} />
      <div className="controls">
        <p role="status">{state.failures[0]?.message ?? statusText(state)}</p>
        <button type="button" onClick={session.undo} disabled={!state.canUndo}>
          Undo
        </button>
        <button type="button" onClick={() => session.newGame()}>
          New game
        </button>
      </div>
    </>
  );
}

/** Starts a game against the computer in this element, and returns the way to end it. */
export function mountGame(element: HTMLElement): () => void {
  const session = createSession(connectFour, { players: [{}, { bot: 'medium' }], botDelayMs: 400 });
  const root = createRoot(element);
  root.render(<Game session={session} />);
  return () => {
    root.unmount();
    session.dispose();
  };
}
