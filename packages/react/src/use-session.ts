import type { GridPosition } from '@gridgames/core';
import type { Session, SessionState } from '@gridgames/session';
import { useSyncExternalStore } from 'react';

/** A session's state. The component renders again whenever it changes. The session stays yours to dispose of. */
export function useSession<P extends GridPosition<P>>(session: Session<P>): SessionState<P> {
  const read = () => session.state;
  return useSyncExternalStore(session.subscribe, read, read);
}
