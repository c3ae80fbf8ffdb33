import type { Replay } from '@gridgames/tetris';
import { TetrisSession } from '@gridgames/tetris/session';
import { type ReactNode, useState } from 'react';
import { RealTimeScreen } from '../real-time-screen';
import { TetrisReplayScreen } from './replay-screen';
import { TetrisScreen, type TetrisStart } from './tetris-screen';

export function TetrisGame({ start, onLeave }: { start: TetrisStart; onLeave: () => void }): ReactNode {
  return (
    <RealTimeScreen create={(shell, leave) => new TetrisScreen(shell, start, leave)} onLeave={onLeave} />
  );
}

/** A replay, from any moment of which the player can practise. */
export function TetrisReplay({ replay, onLeave }: { replay: Replay; onLeave: () => void }): ReactNode {
  const [session, setSession] = useState<TetrisSession | null>(null);
  if (session) return <TetrisGame start={{ kind: 'resumed', session }} onLeave={onLeave} />;
  const playOn = (ms: number) => setSession(TetrisSession.fromReplay(replay, ms));
  return (
    <RealTimeScreen
      create={(shell, leave) => new TetrisReplayScreen(shell, replay, leave, playOn)}
      onLeave={onLeave}
    />
  );
}
