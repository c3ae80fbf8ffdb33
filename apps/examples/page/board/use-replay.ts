import type { Session, SessionState } from '@gridgames/session';
import { useEffect, useState } from 'react';

const STEP_MS = 700;

/** Steps through the moves by itself, and stops as soon as anything else changes the position. */
export function useReplay(session: Session, { history, live, outcome }: SessionState) {
  const [stepped, setStepped] = useState<SessionState['history'] | null>(null);
  // Moves that were taken back are still in the tree, but are no part of a game that goes on.
  const end = outcome ? history.moves.length : Math.min(live.index, history.moves.length);
  const isReplaying = stepped === history && history.index < end;

  useEffect(() => {
    if (!isReplaying) return;
    const timer = setTimeout(() => {
      session.goTo(history.index + 1);
      setStepped(session.state.history);
    }, STEP_MS);
    return () => clearTimeout(timer);
  }, [isReplaying, session, history]);

  function toggle(): void {
    if (!isReplaying && history.index >= end) session.goTo(0);
    setStepped(isReplaying ? null : session.state.history);
  }
  return { end, isReplaying, toggle };
}
